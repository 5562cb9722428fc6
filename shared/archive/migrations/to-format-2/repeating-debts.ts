import { isStoredRecord, mapRecords, type Migration } from '../stored'

/** Under a rule system, these keep a timer in `due`, which was never passed over. */
const TIMED: unknown[] = ['possession', 'hosting', 'disease']

/** Format 1 read a repeating debt whose date had passed as due at its next turn. It would now be in arrears. */
export const repeatingDebts: Migration = (tables) => {
  const [settings] = tables.settings ?? []
  const clock = isStoredRecord(settings) ? settings.clock : undefined
  return mapRecords(tables, 'bonds', (bond) => {
    const { due, every, kind, system } = bond
    if (typeof clock !== 'number' || typeof due !== 'number' || typeof every !== 'number') return bond
    if (due > clock || every <= 0 || (system && TIMED.includes(kind))) return bond
    return { ...bond, due: due + (Math.floor((clock - due) / every) + 1) * every }
  })
}
