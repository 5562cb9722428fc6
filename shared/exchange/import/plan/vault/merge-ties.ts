import { upperFirst } from 'es-toolkit'
import { saysSecret } from '@shared/base/secrets'
import { nameOrPhrase, newId, NOUNS, type Draft, type Id } from '@shared/campaign'
import { squash } from '../../../clean-text'
import { endsOf } from '../../../tie-key'
import type { Tie } from '../../vault/ties'
import type { ValueChange } from '../changes'
import { resolutionOf, type Conflict, type ConflictChoices } from './merge-record'
import type { Readings } from './merge-records'

/** A tie, and the record whose page says it. */
export type SaidTie = Owned<Tie>

type Owned<T> = T & { ownerId: Id }

const rankOf = (tie: Tie): string => (tie.table === 'memberships' && tie.values.rank) || ''

const HIDDEN_FACT = /\b(?:secretly|true|truth|real|really|actual|actually|wants|taboo|bargain)\b/

/** A property such as `secret master` or `true identity` is for the GM, even on a page that players get. */
const isSecret = ({ table, values }: Tie): boolean =>
  table === 'relations' && (saysSecret(values.label) || HIDDEN_FACT.test(values.label))

/**
 * Adds the relations and memberships that the vault has gained, and takes away the hidden ones that it has lost.
 * `heirs` are the new ids of records that have changed their kind.
 */
export function mergeTies(
  draft: Draft,
  { base, last, theirs }: Readings<SaidTie[]>,
  heirs: ReadonlyMap<Id, Id>,
  { revealed = false, ...choices }: ConflictChoices & { revealed?: boolean },
): { changes: Owned<ValueChange>[]; conflicts: Owned<Conflict>[] } {
  const { campaign } = draft
  // By what it says, since the GM may have made the same tie here.
  const keyOf = (tie: Tie): string =>
    JSON.stringify([
      endsOf(tie).map(({ id }) => heirs.get(id) ?? id),
      tie.table === 'relations' && squash(tie.values.label),
    ])
  const byKey = <T extends Tie>(ties: T[]): Map<string, T> => new Map(ties.map((tie) => [keyOf(tie), tie]))
  const [was, latest, now] = [byKey(base), byKey(last), byKey(theirs)]
  const ours = byKey([
    ...[...campaign.relations.values()].map((values) => ({ table: 'relations' as const, values })),
    ...[...campaign.memberships.values()].map((values) => ({ table: 'memberships' as const, values })),
  ])
  const wordsOf = (tie?: Tie): string =>
    tie ? [nameOrPhrase(campaign, tie.table, tie.values), rankOf(tie)].filter(Boolean).join(', ') : ''
  const change = ({ table, ownerId }: SaidTie, before?: Tie, after?: Tie): Owned<ValueChange> => ({
    ownerId: heirs.get(ownerId) ?? ownerId,
    label: upperFirst(NOUNS[table]),
    before: wordsOf(before),
    after: wordsOf(after),
  })

  // Where the vault is older than the last import, the GM says which of the two it was edited from.
  const stateOf = (tie?: Tie): string | undefined => tie && rankOf(tie)
  const conflicts = [...new Map([...latest, ...now])].flatMap(([key, tie]) => {
    const [own, imported, state] = [ours.get(key), latest.get(key), stateOf(now.get(key))]
    if (state !== stateOf(was.get(key)) || state === stateOf(imported) || state === stateOf(own)) return []
    const { ownerId, label, before, after } = change(tie, own, now.get(key))
    const conflict = {
      ownerId,
      key: `ties/${key}`,
      label,
      ours: before,
      theirs: after,
      isValue: false,
      isOlder: true,
    }
    const resolution = resolutionOf(choices, conflict)
    if (resolution === 'theirs' || (resolution === 'both' && !own)) {
      if (imported) was.set(key, imported)
      else was.delete(key)
    }
    return { ...conflict, resolution }
  })
  const gained = [...now].flatMap(([key, tie]) => {
    const [old, own] = [was.get(key), ours.get(key)]
    const formerRank = old ? rankOf(old) : ''
    if (own && rankOf(own) === formerRank && rankOf(own) !== rankOf(tie)) {
      draft.update('memberships', own.values.id as Id, { rank: rankOf(tie) })
      return change(tie, own, tie)
    }
    if (old || own || !endsOf(tie).every(({ table, id }) => draft.get(table, id))) return []
    const id = draft.get(tie.table, tie.values.id) ? newId() : tie.values.id
    draft.put(tie.table, { ...tie.values, id, revealed: revealed && !isSecret(tie) })
    return change(tie, undefined, tie)
  })
  const lost = [...was].flatMap(([key, tie]) => {
    const own = ours.get(key)
    if (!own || now.has(key) || own.values.revealed || rankOf(own) !== rankOf(tie)) return []
    return { own, change: change(tie, own) }
  })
  for (const table of ['relations', 'memberships'] as const)
    draft.remove(
      table,
      lost.flatMap(({ own }) => (own.table === table ? own.values.id : [])),
    )
  return { changes: [...gained, ...lost.map((each) => each.change)], conflicts }
}
