import { Draft, type Campaign, type Minutes } from '@shared/campaign'
import { byIdentity, byValue } from '@shared/base/memo'
import { applyStep } from './effects'
import { scheduleOf } from './schedule'

const FUTURES_KEPT = 100

const afterSteps = byIdentity((campaign: Campaign) =>
  byValue(FUTURES_KEPT, (count: number): Campaign => {
    const draft = new Draft(campaign)
    for (const { step, at } of scheduleOf(campaign).coming.slice(0, count))
      applyStep(draft, campaign, step, at, ', if nobody intervenes')
    return draft.campaign
  }),
)

/**
 * The campaign as it will be at a time if nobody intervenes, but for its clock, log and sightings. Between one
 * step and the next it is the very same value, and before the first it is the campaign itself.
 */
export function foreseen(campaign: Campaign, time: Minutes): Campaign {
  if (time <= campaign.settings.clock || campaign.plotSteps.size === 0) return campaign
  const count = scheduleOf(campaign).coming.findLastIndex(({ at }) => at <= time) + 1
  return count === 0 ? campaign : afterSteps(campaign)(count)
}
