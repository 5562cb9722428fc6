import type { AnyRecord, Draft, TableName } from '@shared/campaign'
import { tieKey } from '../../tie-key'
import type { Tie } from '../vault/ties'
import type { Placed } from './references'

const TIES = ['relations', 'memberships'] as const

/** A relation that was written into a page's properties would otherwise come in twice. The draft loses its twin. */
export function withoutTwins(draft: Draft, added: Placed[]): Placed[] {
  const keyOf = (table: TableName, values: AnyRecord): string => tieKey({ table, values } as Tie)
  const isTie = ({ table }: Placed): boolean => TIES.some((each) => each === table)
  const before = TIES.flatMap((table) =>
    [...draft.original[table].values()].map((record) => ({ table, record })),
  )
  const here = new Set(before.map(({ table, record }) => keyOf(table, record)))
  const kept = added.filter((each) => !isTie(each) || !here.has(keyOf(each.table, each.record)))
  const ties = [...before, ...kept.filter(isTie)]
  const [keys, ids] = [
    new Set(ties.map(({ table, record }) => keyOf(table, record))),
    new Set(ties.map(({ record }) => record.id)),
  ]
  for (const table of TIES) {
    const twins = [...draft.campaign[table].values()].filter(
      (tie) => !ids.has(tie.id) && keys.has(keyOf(table, tie)),
    )
    draft.remove(
      table,
      twins.map(({ id }) => id),
    )
  }
  return kept
}
