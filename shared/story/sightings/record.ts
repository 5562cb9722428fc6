import type { Draft, Sighting } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { DAY, dayOf } from '@shared/world/calendar'
import { daysAlong, type Leg } from './legs'
import { earliestFirst } from './stirring'

/**
 * Stores what is seen as the clock passes over some legs. Only the latest are remembered, by limits that do not depend
 * on how the clock got there, so a long move is read from its end, and only as far back as they reach.
 */
export function recordSightings(
  draft: Draft,
  legs: readonly [Leg, ...Leg[]],
  onProgress?: (done: number) => void,
): void {
  const { campaign } = draft
  const [{ start }, { end }] = [legs[0], legs.at(-1) as Leg]
  const horizon = end - LIMITS.sightingDays * DAY
  const { last, sightingsOn } = daysAlong(legs)
  const first = dayOf(campaign.settings.calendar, Math.max(start, horizon))
  let seen: Sighting[] = []
  for (let day = last; day >= first && seen.length < LIMITS.sightings; day--) {
    seen = sightingsOn(day)
      .filter(({ at }) => at > horizon)
      .concat(seen)
      .slice(-LIMITS.sightings)
    onProgress?.(Math.max((last - day) / (last - first + 1), seen.length / LIMITS.sightings))
  }

  const stored = [...campaign.sightings.values()].filter(({ kept }) => !kept)
  // Any that lie ahead are from before the clock was turned back, and that time is now lived afresh.
  const isCurrent = ({ at }: Sighting): boolean => at > horizon && at <= start
  const current = stored.filter(isCurrent)
  const excess = current.length + seen.length - LIMITS.sightings
  const oldest = excess > 0 ? current.sort(earliestFirst).slice(0, excess) : []
  const forgotten = [...stored.filter((sighting) => !isCurrent(sighting)), ...oldest]
  draft.remove(
    'sightings',
    forgotten.map(({ id }) => id),
  )
  for (const sighting of seen) draft.put('sightings', sighting)
}
