import { compareText } from '@shared/base/text'
import type { Campaign, Membership, Relation, Subject } from '@shared/campaign'
import { membershipsOf, membersOf } from './members'
import { nameOfSubject, relationsOf } from './relations'

/** A relation or a membership, as a sentence: `from`, `label`, `to`. */
export type Tie = Pick<Relation, 'from' | 'label' | 'to' | 'revealed'>

const asTie = ({ member, courtId, rank, revealed }: Membership): Tie => ({
  from: member,
  label: rank.trim() ? `is ${rank.trim()} in` : 'is a member of',
  to: { table: 'courts', id: courtId },
  revealed,
})

export const tieInWords = (campaign: Campaign, { from, label, to }: Tie): string =>
  `${nameOfSubject(campaign, from)} ${label} ${nameOfSubject(campaign, to)}`

/** A record's courts or members, and then its relations, each in the order of their words. */
export function tiesOf(campaign: Campaign, subject: Subject): Tie[] {
  const memberships =
    subject.table === 'courts' ? membersOf(campaign, subject.id) : membershipsOf(campaign, subject)
  const inOrder = (ties: readonly Tie[]): Tie[] =>
    ties.toSorted((a, b) => compareText(tieInWords(campaign, a), tieInWords(campaign, b)))
  return [...inOrder(memberships.map(asTie)), ...inOrder(relationsOf(campaign, subject))]
}
