import type { Campaign, CampaignMap, Minutes, Rate } from '@shared/campaign'
import { mod } from '@shared/base/time'
import { describeDuration } from '@shared/world/calendar'
import { sceneSite } from '@shared/world/veil'

/** The realm that the scene is in, if its time runs at another rate than the campaign's. */
export function realmOutOfStep(campaign: Campaign): CampaignMap | null {
  const { realm } = sceneSite(campaign)
  return rateIn(realm) === 1 ? null : realm
}

/** The minutes on the campaign's clock for each one spent there. */
export const rateIn = (realm: CampaignMap | null): number =>
  realm ? realm.laws.time.outside / realm.laws.time.here : 1

/** The clock after so many minutes at the scene. Part of a minute is carried, so that short stays add up to a long one. */
export function clockAfter(campaign: Campaign, minutes: number): { clock: Minutes; spareMinute: number } {
  const { clock, scene } = campaign.settings
  const rate = realmOutOfStep(campaign)?.laws.time
  if (!rate) return { clock: clock + minutes, spareMinute: scene.spareMinute }
  const parts = Math.min(Math.round(scene.spareMinute * rate.here), rate.here - 1) + minutes * rate.outside
  return { clock: clock + Math.floor(parts / rate.here), spareMinute: mod(parts, rate.here) / rate.here }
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
