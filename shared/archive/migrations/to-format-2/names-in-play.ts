import { isStoredRecord, mapRecords, type Migration, type StoredRecord } from '../stored'

/** A medium's lent power was one text, such as "Smite (with fire)". */
function inParts(power: unknown): unknown {
  if (typeof power !== 'string') return power
  const [, name = power, detail = ''] = /^(.+?(?: \(variant\))*)(?: \((.*)\))?$/s.exec(power) ?? []
  return { name, detail }
}

export const lentPowers: Migration = (tables) =>
  mapRecords(tables, 'bonds', (bond) => {
    const { system, state } = bond
    if (system !== 'osr' || !isStoredRecord(state) || !Array.isArray(state.powers)) return bond
    return { ...bond, state: { ...state, powers: state.powers.map(inParts) } }
  })

/** The disease of a RuneQuest spirit that lists none was known by the spirit's name. */
export const unnamedDiseases: Migration = (tables) => {
  const spirits = (tables.spirits ?? []).filter(isStoredRecord)
  const ids = new Map(spirits.map(({ id, name }) => [`${String(name)}’s disease`, id]))
  function withId(held: unknown, carrierId?: unknown): unknown {
    if (!isStoredRecord(held) || !ids.has(String(held.disease))) return held
    return { ...held, disease: `spirits/${String(carrierId ?? ids.get(String(held.disease)))}` }
  }
  function inMortal(mortal: StoredRecord): StoredRecord {
    const { state } = mortal
    if (!isStoredRecord(state) || !isStoredRecord(state.runequest)) return mortal
    const { immunities } = state.runequest
    if (!Array.isArray(immunities)) return mortal
    const runequest = { ...state.runequest, immunities: immunities.map((each) => withId(each)) }
    return { ...mortal, state: { ...state, runequest } }
  }
  return mapRecords(mapRecords(tables, 'mortals', inMortal), 'bonds', (bond) =>
    bond.system === 'runequest' ? { ...bond, state: withId(bond.state, bond.spiritId) } : bond,
  )
}
