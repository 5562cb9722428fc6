import { upperFirst } from 'es-toolkit'
import { nameOrPhrase, newId, NOUNS, type Draft, type Id } from '@shared/campaign'
import { squash } from '../../../clean-text'
import { endsOf } from '../../../tie-key'
import type { Tie } from '../../vault/ties'
import type { ValueChange } from '../changes'

/** A tie, and the record whose page says it. */
export type SaidTie = Tie & { ownerId: Id }

const rankOf = (tie: Tie): string => (tie.table === 'memberships' && tie.values.rank) || ''

/**
 * Adds the relations and memberships that the vault has gained, and takes away the hidden ones that it has lost.
 * `heirs` are the new ids of records that have changed their kind. The pages of `doubtful` records take nothing away.
 * Returns what changed, and for which record.
 */
export function mergeTies(
  draft: Draft,
  { base, theirs }: Record<'base' | 'theirs', SaidTie[]>,
  heirs: ReadonlyMap<Id, Id>,
  doubtful: ReadonlySet<Id>,
  revealed = false,
): (ValueChange & { ownerId: Id })[] {
  const { campaign } = draft
  // By what it says, since the GM may have made the same tie here.
  const keyOf = (tie: Tie): string =>
    JSON.stringify([
      endsOf(tie).map(({ id }) => heirs.get(id) ?? id),
      tie.table === 'relations' && squash(tie.values.label),
    ])
  const byKey = <T extends Tie>(ties: T[]): Map<string, T> => new Map(ties.map((tie) => [keyOf(tie), tie]))
  const [was, now] = [byKey(base), byKey(theirs)]
  const ours = byKey([
    ...[...campaign.relations.values()].map((values) => ({ table: 'relations' as const, values })),
    ...[...campaign.memberships.values()].map((values) => ({ table: 'memberships' as const, values })),
  ])
  const wordsOf = (tie?: Tie): string =>
    tie ? [nameOrPhrase(campaign, tie.table, tie.values), rankOf(tie)].filter(Boolean).join(', ') : ''
  const change = ({ table, ownerId }: SaidTie, before?: Tie, after?: Tie): ValueChange & { ownerId: Id } => ({
    ownerId: heirs.get(ownerId) ?? ownerId,
    label: upperFirst(NOUNS[table]),
    before: wordsOf(before),
    after: wordsOf(after),
  })

  const gained = [...now].flatMap(([key, tie]) => {
    const [old, own] = [was.get(key), ours.get(key)]
    const formerRank = old && !doubtful.has(tie.ownerId) ? rankOf(old) : ''
    if (own && rankOf(own) === formerRank && rankOf(own) !== rankOf(tie)) {
      draft.update('memberships', own.values.id as Id, { rank: rankOf(tie) })
      return change(tie, own, tie)
    }
    if (old || own || !endsOf(tie).every(({ table, id }) => draft.get(table, id))) return []
    const id = draft.get(tie.table, tie.values.id) ? newId() : tie.values.id
    draft.put(tie.table, { ...tie.values, id, revealed })
    return change(tie, undefined, tie)
  })
  const lost = [...was].flatMap(([key, tie]) => {
    const own = ours.get(key)
    if (
      !own ||
      now.has(key) ||
      doubtful.has(tie.ownerId) ||
      own.values.revealed ||
      rankOf(own) !== rankOf(tie)
    )
      return []
    return { own, change: change(tie, own) }
  })
  for (const table of ['relations', 'memberships'] as const)
    draft.remove(
      table,
      lost.flatMap(({ own }) => (own.table === table ? own.values.id : [])),
    )
  return [...gained, ...lost.map((each) => each.change)]
}
