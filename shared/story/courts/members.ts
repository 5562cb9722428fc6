import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import type { Campaign, Court, Draft, Membership, Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

type Memberships = Pick<Campaign, 'memberships'>

const byCourt = byIdentity((all: Campaign['memberships']) => groupBy(all.values(), ({ courtId }) => courtId))
const byMember = byIdentity((all: Campaign['memberships']) =>
  groupBy(all.values(), ({ member }) => addressOf(member)),
)

export const membersOf = ({ memberships }: Memberships, courtId: Court['id']): readonly Membership[] =>
  byCourt(memberships).get(courtId) ?? []

/** The courts that a record belongs to. Only a being belongs to any. */
export const membershipsOf = ({ memberships }: Memberships, member: Subject): readonly Membership[] =>
  byMember(memberships).get(addressOf(member)) ?? []

/** Makes a being a member of a court, unless it is one already. */
export const joinCourt = (draft: Draft, courtId: Court['id'], member: Membership['member']): Membership =>
  membershipsOf(draft.campaign, member).find((each) => each.courtId === courtId) ??
  draft.put('memberships', { courtId, member })
