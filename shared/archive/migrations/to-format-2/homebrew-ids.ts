import { mapValues } from 'es-toolkit'
import { isStoredRecord, mapRecords, type Migration, type StoredRecord, type StoredTables } from '../stored'

/** The fields that held a catalogue's entries, by the system of a sheet or the catalogue of a homebrew entry. */
const CATALOGUES: Record<string, Record<string, string>> = {
  veil: { powers: 'veil.powers' },
  'veil.kinds': { powers: 'veil.powers' },
  mythras: {
    powers: 'mythras.abilities',
    lacks: 'mythras.abilities',
    blessings: 'mythras.effects',
    curses: 'mythras.effects',
    conditions: 'mythras.conditions',
    passions: 'mythras.passions',
    tradition: 'mythras.traditions',
  },
  'mythras.kinds': {
    innate: 'mythras.abilities',
    options: 'mythras.abilities',
    repeatable: 'mythras.abilities',
  },
  'mythras.traditions': {
    friendly: 'mythras.kinds',
    neutral: 'mythras.kinds',
    enemy: 'mythras.kinds',
    rival: 'mythras.traditions',
  },
  runequest: { powers: 'runequest.powers', runes: 'runequest.runes', diseases: 'runequest.diseases' },
  'runequest.kinds': { powers: 'runequest.powers', runes: 'runequest.runes' },
  osr: { powers: 'osr.powers', boons: 'osr.boons', domain: 'osr.domains' },
  'osr.domains': { boons: 'osr.boons' },
  rip: {
    powers: 'rip.spells',
    prepared: 'rip.spells',
    consumables: 'rip.spells',
    paths: 'rip.paths',
    mainPath: 'rip.paths',
  },
  'rip.kinds': { paths: 'rip.paths' },
  'rip.spells': { path: 'rip.paths' },
}

/** The ids of built-in entries that could be stored bare. Each won over homebrew of the same name. */
const BUILT_IN: Record<string, string> = {
  'veil.kinds': 'ghost, rage, fear, nature, demon, fae, djinn',
  'mythras.kinds':
    'ancestor, bane, curse, death, elemental, awakened fetch, allied fetch, guardian, haunt, medicine, animal nature, regional nature, predator, shape-shifting, sickness, undeath, wraith',
  'mythras.abilities':
    'animate, animate dead flesh, autonomy, bless, cannibalistic, comprehension, conjugate, covert, curse, deadly, demesne, discorporate, disease, domination, endowment, eternal, glamour, healing, mana, manifestation, miasma, passion, perceptive, persistent, puppeteer, sagacity, shapechange, spellcasting, subjugate, telekinesis, warding, wither',
  'mythras.effects':
    'action points, armour points, damage modifier, experience modifier, healing rate, hit points, initiative bonus, luck points, movement rate, skill',
  'mythras.conditions':
    'confusion, contagious, exhaustion, fever, hallucination, nausea, sapping, blindness, deafness, dumbness, maiming, mania, agony, bleeding, paralysis, unconsciousness, asphyxiation, death',
  'mythras.passions': 'amnesia, confusion, deceit, fear, greed, grief, hate, love, madness, violence',
  'mythras.traditions': 'otter lodge, ash walkers',
  'runequest.kinds':
    'disembodied, animal, plant, landscape, elemental, healing, disease, ghost, guardian, genius loci',
  'osr.kinds': 'elemental, cognitive',
  'rip.kinds': 'nature, totem, elemental, phantom, trapped, demon, lich',
  'rip.paths': 'primal, sorcery, illusionism, druidic, shamanic, necromancy',
}

/** The Mythras abilities whose particulars could be typed beside them, with the list that holds those. */
const LISTS = new Map([
  ['bless', 'blessings'],
  ['curse', 'curses'],
  ['disease', 'conditions'],
  ['passion', 'passions'],
])

/** Where play named an entry: by system, the list in a being's or a bond's state, each item's key, and its catalogue. */
const IN_PLAY = [
  ['rip', 'locks', 'spell', 'rip.spells'],
  ['rip', 'enchantments', 'name', 'rip.spells'],
  ['runequest', 'immunities', 'disease', 'runequest.diseases'],
  ['mythras', 'conditions', 'name', 'mythras.conditions'],
  ['osr', 'powers', 'name', 'osr.powers'],
] as const

interface Entry {
  id: string
  catalogue: string
  name: string
  figures: string
}

const fold = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim()

const recordOf = (value: unknown): StoredRecord => (isStoredRecord(value) ? value : {})

const entriesOf = ({ homebrew = [] }: StoredTables): Entry[] =>
  homebrew.flatMap((record) => {
    const { id, catalogue, name, fields } = recordOf(record)
    const { figures } = recordOf(fields)
    return typeof id === 'string' && typeof catalogue === 'string' && typeof name === 'string'
      ? { id, catalogue, name, figures: typeof figures === 'string' ? figures : '' }
      : []
  })

const camelCase = (label: string): string =>
  fold(label).replace(/ (.)/g, (_, first: string) => first.toUpperCase())

/** A copy was named after what it was copied from, and a built-in entry's id is mostly its name. */
function basedOn({ name }: StoredRecord): StoredRecord {
  const [, original] = /^([^()]+)(?: \(variant\))+$/.exec(String(name)) ?? []
  return original ? { basedOn: fold(original) } : {}
}

class Homebrew {
  readonly #byName: Map<string, Entry>

  constructor(readonly entries: Entry[]) {
    this.#byName = new Map(entries.map((entry) => [`${entry.catalogue}/${fold(entry.name)}`, entry]))
  }

  named(catalogue: string, name: unknown): Entry | undefined {
    if (typeof name !== 'string' || BUILT_IN[catalogue]?.split(', ').includes(fold(name))) return undefined
    return this.#byName.get(`${catalogue}/${fold(name)}`)
  }

  /** A word, a pick or a list of either, with ids for the names of homebrew. */
  linked(catalogue: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.linked(catalogue, item))
    if (!isStoredRecord(value)) return this.named(catalogue, value)?.id ?? value
    const { entryId, name } = value
    if (typeof name !== 'string' || entryId === fold(name) || this.entries.some(({ id }) => id === entryId))
      return value
    const entry = this.named(catalogue, name)
    if (entry) return { ...value, entryId: entry.id }
    const [, bare, detail] = /^([^(]+)\((.*)\)$/.exec(name) ?? []
    const ability = catalogue === 'mythras.abilities' && this.named(catalogue, bare)
    if (ability) return { ...value, entryId: ability.id, name: ability.name, detail: value.detail || detail }
    // A deleted entry left its name in place of its id.
    return entryId === name ? { ...value, entryId: null } : value
  }

  withFields(owner: string, record: StoredRecord): StoredRecord {
    if (!isStoredRecord(record.fields)) return record
    const catalogues = new Map(Object.entries(CATALOGUES[owner] ?? {}))
    const fields = mapValues(record.fields, (value, key) => this.linked(catalogues.get(key) ?? '', value))
    return { ...record, fields }
  }

  /** Particulars that were typed beside an ability go to its list, if any of them is homebrew. */
  withParticulars(sheet: StoredRecord): StoredRecord {
    const fields = { ...recordOf(sheet.fields) }
    if (!Array.isArray(fields.powers)) return sheet
    fields.powers = fields.powers.map((pick: unknown) => {
      const { entryId, name, detail } = recordOf(pick)
      const [, bare = '', inBrackets = ''] = /^([^(]+)(?:\((.*)\))?$/.exec(String(name)) ?? []
      const id = String(entryId ?? fold(bare))
      const list = LISTS.get(id)
      const catalogue = list && CATALOGUES.mythras?.[list]
      const words = String(detail || inBrackets)
        .split(/[,;]/)
        .flatMap((word) => word.trim() || [])
      if (!list || !catalogue || !words.some((word) => this.named(catalogue, word))) return pick
      const typed = words.map((word) => ({ entryId: null, name: word, detail: '', amount: null }))
      fields[list] = [fields[list] ?? [], this.linked(catalogue, typed)].flat()
      return { ...recordOf(pick), entryId: id, name: bare.trim(), detail: '' }
    })
    return { ...sheet, fields }
  }

  /** One system's state of a being or a bond. */
  inState(stored: unknown, system: unknown): unknown {
    if (!isStoredRecord(stored)) return stored
    const state = { ...stored }
    for (const [owner, list, key, catalogue] of IN_PLAY)
      if (owner === system && Array.isArray(state[list]))
        state[list] = state[list].map((item: unknown) =>
          isStoredRecord(item) ? { ...item, [key]: this.linked(catalogue, item[key]) } : item,
        )
    if (system === 'runequest' && state.disease)
      state.disease = this.linked('runequest.diseases', state.disease)
    return state
  }

  /** The figures of an ability were overridden under its name. */
  withOverrides(sheet: StoredRecord, held: string): StoredRecord {
    if (!isStoredRecord(sheet.overrides)) return sheet
    const keys = new Map(
      this.entries
        .filter(({ id, catalogue }) => catalogue === 'mythras.abilities' && held.includes(JSON.stringify(id)))
        .flatMap(({ id, name, figures }) =>
          figures
            .split(/[;\n]/)
            .filter((line) => line.includes(':') && !line.trim().endsWith('%'))
            .map((line) => line.slice(0, line.indexOf(':')).trim())
            .map(
              (label) =>
                [camelCase(`${name}: ${label}`.replace(':', '')), `${id}/${camelCase(label)}`] as const,
            ),
        ),
    )
    const overrides = Object.entries(sheet.overrides).map(([key, value]) => [keys.get(key) ?? key, value])
    return { ...sheet, overrides: Object.fromEntries(overrides) }
  }
}

/** Format 1 found homebrew by its name wherever no id was stored, so that renaming an entry changed figures. */
export const homebrewIds: Migration = (tables) => {
  const homebrew = new Homebrew(entriesOf(tables))
  if (homebrew.entries.length === 0) return tables
  const withEntries = mapRecords(tables, 'homebrew', (entry) => ({
    ...homebrew.withFields(String(entry.catalogue), entry),
    ...basedOn(entry),
  }))
  const fieldsById = new Map(
    withEntries.homebrew?.map((entry) => [recordOf(entry).id, recordOf(entry).fields]),
  )

  function inSheet(stored: unknown, system: string): unknown {
    if (!isStoredRecord(stored)) return stored
    const word =
      system === 'mythras' && typeof stored.kind === 'string' && stored.kind.replace(/ spirits?$/i, '')
    const entry = homebrew.named(`${system}.kinds`, stored.kind) ?? homebrew.named(`${system}.kinds`, word)
    const sheet = homebrew.withFields(system, entry ? { ...stored, kind: entry.id } : stored)
    const held = JSON.stringify([sheet.fields, recordOf(fieldsById.get(sheet.kind)).innate])
    return system === 'mythras' ? homebrew.withParticulars(homebrew.withOverrides(sheet, held)) : sheet
  }

  const withStates = (being: StoredRecord): StoredRecord =>
    isStoredRecord(being.state)
      ? { ...being, state: mapValues(being.state, (state, system) => homebrew.inState(state, system)) }
      : being

  const withSheets = (being: StoredRecord): StoredRecord =>
    withStates(isStoredRecord(being.sheets) ? { ...being, sheets: mapValues(being.sheets, inSheet) } : being)

  function withKind(spirit: StoredRecord): StoredRecord {
    const kinds = Object.values(recordOf(spirit.sheets)).map((sheet) => recordOf(sheet).kind)
    const entry = homebrew.entries.find(
      (each) =>
        each.catalogue.endsWith('.kinds') &&
        fold(each.name) === fold(String(spirit.kind)) &&
        (kinds.includes(each.id) || (kinds.length === 0 && homebrew.named(each.catalogue, each.name))),
    )
    return entry ? { ...spirit, kind: entry.id } : spirit
  }

  const withBonds = mapRecords(withEntries, 'bonds', (bond) => ({
    ...bond,
    state: homebrew.inState(bond.state, bond.system),
  }))
  const withMortals = mapRecords(withBonds, 'mortals', withSheets)
  return mapRecords(withMortals, 'spirits', (spirit) => withKind(withSheets(spirit)))
}
