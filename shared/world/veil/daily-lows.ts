import { memoize, minBy, sumBy } from 'es-toolkit'
import { covers, timeAt } from '@shared/world/calendar'
import type { Id } from '@shared/campaign'
import { byIdentity, byInputs, byValue } from '@shared/base/memo'
import { changesAt, turnsOf, worthOf } from './changes'
import { sharedBySite } from './forecast'
import { siteOfLocation } from './site'
import { timeline, type Stretch } from './timeline'
import type { World } from './world'

/** How many days and readings are kept for each kind of site. */
const CAPACITY = 5000

/** What outlasts moves of the clock and Veil changes: the sites, and the lows read so far at those that are alike. */
const groundOf = byInputs(
  ({ locations, maps, zones, routes, events, settings: { calendar, house, base } }: World) => [
    locations,
    ...[maps, zones, routes, events, calendar, house, base],
  ],
  ({ locations, maps, zones, routes, events, settings }) => {
    const unchanged: World = { locations, maps, zones, routes, events, settings, veilChanges: new Map() }
    const lowsAt = sharedBySite(unchanged, () => new Map<string, Stretch | undefined>())
    return {
      unchanged,
      spanOf: byValue(CAPACITY, (day: number) => ({
        start: timeAt(settings.calendar, day),
        end: timeAt(settings.calendar, day + 1),
      })),
      placeOf: memoize((id: Id) => {
        const site = siteOfLocation(unchanged, id)
        return { site, places: [...site.locations, ...site.zones], lows: lowsAt(id) }
      }),
    }
  },
)

const knownTurns = byIdentity(turnsOf)

/** The first of a day's thinnest stretches at a location, as a forecast has it. Only days asked for are read. */
export function dailyLows(world: World): (locationId: Id, day: number) => Stretch | undefined {
  const { unchanged, spanOf, placeOf } = groundOf(world)
  return (locationId, day) => {
    const [{ site, places, lows }, span] = [placeOf(locationId), spanOf(day)]
    const read = (from: World): Stretch | undefined => minBy(timeline(from, site, span), ({ dc }) => dc)
    const changes = places.flatMap((place) => changesAt(world, place))
    if (changes.some((change) => knownTurns(change).some((turn) => covers(span, turn)))) return read(world)
    // On any other day the changes are one steady shift, whichever they are.
    const shift = sumBy(changes, (change) => worthOf(change, span.start))
    const key = `${day}/${shift}`
    if (lows.size >= CAPACITY) lows.clear()
    if (!lows.has(key)) lows.set(key, read(shift === 0 ? unchanged : world))
    return lows.get(key)
  }
}
