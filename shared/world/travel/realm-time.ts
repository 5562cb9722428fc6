import type { Campaign, CampaignMap, Minutes, Rate } from '@shared/campaign'
import { mod } from '@shared/base/time'
import { describeDuration } from '@shared/world/calendar'
import { sceneSite, siteOfStop } from '@shared/world/veil'
import { stopAt, tripUntil } from './trip'

/** The realm that the scene is in, if its time runs at another rate than the campaign's. */
export function realmOutOfStep(campaign: Campaign): CampaignMap | null {
  const { realm } = sceneSite(campaign)
  return rateIn(realm) === 1 ? null : realm
}

/** The minutes on the campaign's clock for each one spent there. */
export const rateIn = (realm: CampaignMap | null): number =>
  realm ? realm.laws.time.outside / realm.laws.time.here : 1

const IN_STEP: Rate = { here: 1, outside: 1 }

interface Spent {
  clock: Minutes
  spareMinute: number
  /** The minutes spent in each realm that is out of step. */
  stays: { realm: CampaignMap; minutes: number }[]
}

/**
 * The clock after so many of the party's own minutes, each at the rate of wherever its trip has brought it by then.
 * Part of a minute is carried, so that short stays add up to a long one.
 */
export function clockAfter(campaign: Campaign, minutes: number): Spent {
  const spent: Spent = {
    clock: campaign.settings.clock,
    spareMinute: campaign.settings.scene.spareMinute,
    stays: [],
  }
  const way = minutes > 0 ? tripUntil(campaign, Infinity) : []
  const realmAt = (time: Minutes): CampaignMap | null =>
    (way.length > 0 ? siteOfStop(campaign, stopAt(campaign, way, time)) : sceneSite(campaign)).realm
  for (let left = minutes; left !== 0;) {
    const realm = realmAt(spent.clock)
    const isOutOfStep = realm !== null && rateIn(realm) !== 1
    const { here, outside } = isOutOfStep ? realm.laws.time : IN_STEP
    const carried = Math.min(Math.round(spent.spareMinute * here), here - 1)
    const border = way.find(({ time }) => time > spent.clock && realmAt(time) !== realm)?.time ?? Infinity
    const stay = Math.min(left, Math.ceil(((border - spent.clock) * here - carried) / outside))
    const parts = carried + stay * outside
    spent.clock += Math.floor(parts / here)
    left -= stay
    if (!isOutOfStep) continue
    spent.spareMinute = mod(parts, here) / here
    spent.stays.push({ realm, minutes: stay })
  }
  return spent
}

/** "× 24", "÷ 3" or "× 3 ÷ 2". */
export function describeRate({ here, outside }: Rate): string {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b))
  const [times, over] = [outside, here].map((each) => each / divisor(here, outside))
  return [(times !== 1 || over === 1) && `× ${times}`, over !== 1 && `÷ ${over}`].filter(Boolean).join(' ')
}

/** "1 hour here × 24 = 1 day". */
export function describeStay(minutes: number, rate: Rate): string {
  const outside = (minutes * rate.outside) / rate.here
  const whole = describeDuration(Math.round(outside))
  const result = Number.isInteger(outside) ? whole : outside < 1 ? 'under a minute' : `about ${whole}`
  return `${describeDuration(minutes)} here ${describeRate(rate)} = ${result}`
}
