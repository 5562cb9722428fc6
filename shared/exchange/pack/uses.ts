import { cloneDeepWith, mapKeys, mapValues } from 'es-toolkit'
import type { Being, BeingTable, Campaign, Homebrew, Id, RecordOf } from '@shared/campaign'

export const BEING_TABLES = ['spirits', 'mortals'] as const

/** The tables of the GM's own rules, on which a being's figures rest. */
export type RuleTable = 'systems' | 'homebrew'
export type PackedTable = BeingTable | RuleTable
export type Packed = RecordOf<PackedTable>

type Replace = (table: RuleTable, id: Id) => string

/** A sheet or a house table holds homebrew as its bare id, wherever its system pleases. */
export const withHomebrewReplaced = <Value>({ homebrew }: Campaign, value: Value, replace: Replace): Value =>
  cloneDeepWith(value, (part) =>
    typeof part === 'string' && homebrew.has(part) ? replace('homebrew', part) : undefined,
  )

/** A record with something else in place of the id of each homebrew entry and system of the GM's that it uses. */
export function withUsesReplaced<R extends Packed>(campaign: Campaign, record: R, replace: Replace): R {
  const inValue = <Value>(value: Value): Value => withHomebrewReplaced(campaign, value, replace)
  const system = (id: Id): string => (campaign.systems.has(id) ? replace('systems', id) : id)
  if ('catalogue' in record) {
    const { catalogue, fields }: Homebrew = record
    return { ...record, catalogue: catalogue.replace(/^.+(?=\.)/, system), fields: inValue(fields) }
  }
  if (!('sheets' in record)) return record
  const being: Being = record
  const sheets = mapValues(inValue(being.sheets), (sheet) => ({
    ...sheet,
    convertedFrom: sheet.convertedFrom && system(sheet.convertedFrom),
  }))
  return {
    ...record,
    ...('kind' in being && { kind: inValue(being.kind) }),
    sheets: mapKeys(sheets, (_, id) => system(id)),
  }
}

/** The ids of all that these records use, and of all that that uses. */
export function usesOf(campaign: Campaign, records: Iterable<Packed>): Record<RuleTable, Set<Id>> {
  const used = { systems: new Set<Id>(), homebrew: new Set<Id>() }
  // A set's loop reaches what is added along the way, and nothing twice.
  const users = new Set(records)
  for (const user of users)
    withUsesReplaced(campaign, user, (table, id) => {
      used[table].add(id)
      users.add(campaign[table].get(id) as Packed)
      return id
    })
  return used
}
