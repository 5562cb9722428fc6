import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import type { Campaign, Court, Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'

const byGround = byIdentity((courts: Campaign['courts']) =>
  groupBy(
    [...courts.values()].flatMap((court) => court.territory.map((ground) => ({ court, ground }))),
    ({ ground }) => addressOf(ground),
  ),
)

/** A court, and the place or zone that it lists as its own. */
export interface Claim {
  court: Court
  ground: Court['territory'][number]
}

/** The claims on this very place or zone. */
export const claimsOn = ({ courts }: Campaign, ground: Subject): readonly Claim[] =>
  byGround(courts).get(addressOf(ground)) ?? []
