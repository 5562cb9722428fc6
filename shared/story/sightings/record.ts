import type { Draft, Sighting } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { DAY, type Span } from '@shared/world/calendar'
import { daysOf, earliestFirst } from './stirring'

/**
 * Stores what is seen as the clock passes over a span. Only the latest are remembered, by limits that do not depend
 * on how the clock got there, so a long span is read from its end, and only as far back as they reach.
 */
export function recordSightings(draft: Draft, span: Span, onProgress?: (done: number) => void): void {
  const { campaign } = draft
  const horizon = span.end - LIMITS.sightingDays * DAY
  const start = Math.max(span.start, horizon)
  const { first, last, sightingsOn } = daysOf(campaign, { start, end: span.end }, campaign.spirits.keys())
  let seen: Sighting[] = []
  for (let day = last; day >= first && seen.length < LIMITS.sightings; day--) {
    seen = sightingsOn(day).concat(seen).slice(-LIMITS.sightings)
    onProgress?.(Math.max((last - day) / (last - first + 1), seen.length / LIMITS.sightings))
  }

  const stored = [...campaign.sightings.values()].filter(({ kept }) => !kept)
  // Any that lie ahead are from before the clock was turned back, and that time is now lived afresh.
  const isCurrent = ({ at }: Sighting): boolean => at > horizon && at <= span.start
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
