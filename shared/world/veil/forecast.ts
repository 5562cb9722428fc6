import { memoize, partition, sumBy } from 'es-toolkit'
import { DAY, dayOf, HOUR, timeAt, timeOfDayAt, type Calendar, type Span } from '@shared/world/calendar'
import type { Id, Location, Zone } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { shiftingEvents } from './events'
import { changesAt, placeTable } from './changes'
import { readSite } from './reading'
import { siteOfLocation, type Site } from './site'
import { firstRun, timeline, type Stretch } from './timeline'
import type { World } from './world'

export interface ForecastRequest extends Span {
  by: 'hour' | 'day'
  locationIds: Id[]
}

/** One row of the grid. */
interface Outlook {
  /** The lowest DC in each column, however briefly it lasts. */
  lows: Int32Array
  /** When each column's lowest DC begins. */
  lowsAt: Float64Array
  /** The first time that the row's lowest DC is reached. */
  thinnest: Stretch
}

export interface Forecast {
  by: ForecastRequest['by']
  columns: Span[]
  /** Locations whose Veil moves alike share one outlook. */
  outlooks: Map<Id, Outlook>
}

/** Whole hours or days, but for the first and the last. */
function columnsOf(calendar: Calendar, { start, end, by }: ForecastRequest): Span[] {
  const columns: Span[] = []
  for (let from = start; from < end;) {
    const nextHour = from + HOUR - (timeOfDayAt(calendar, from) % HOUR)
    const next = by === 'hour' ? nextHour : Math.max(nextHour, timeAt(calendar, dayOf(calendar, from) + 1))
    columns.push({ start: from, end: Math.min(next, end) })
    from = next
  }
  return columns
}

function outlookOf(stretches: Stretch[], columns: Span[]): Outlook {
  const lows = new Int32Array(columns.length)
  const lowsAt = new Float64Array(columns.length)
  let index = 0
  columns.forEach(({ start, end }, column) => {
    let low = Infinity
    for (let stretch = stretches[index]; stretch && stretch.start < end; stretch = stretches[++index]) {
      if (stretch.dc < low) [low, lowsAt[column]] = [stretch.dc, Math.max(start, stretch.start)]
      if (stretch.end > end) break
    }
    lows[column] = low
  })
  const lowest = lows.reduce((a, b) => Math.min(a, b))
  return { lows, lowsAt, thinnest: firstRun(stretches, ({ dc }) => dc === lowest) as Stretch }
}

const identify = (place: Location | Zone): string => `${placeTable(place)}/${place.id}`

/** Two sites have the same key only if their DCs are equal at every minute. */
function siteKey(world: World, site: Site, withEvents: Set<Id | null>): string {
  const places = [...site.zones, ...site.locations]
  const varies = (place: Location | Zone): boolean =>
    place.condition !== null || withEvents.has(place.id) || changesAt(world, place).length > 0
  const [varying, steady] = partition(places, varies)
  const bases = places.some(({ base, condition }) => base !== null && condition)
    ? site.stages.flatMap((stage): unknown[] => {
        if ('base' in stage) return [stage.base]
        const candidates = 'zones' in stage ? stage.zones : [stage.location]
        return candidates.filter(({ base }) => base !== null).map(identify)
      })
    : readSite(world, site).steps[0]?.value
  return JSON.stringify([
    bases,
    varying.map(identify),
    sumBy([...steady, ...site.routes], ({ shift }) => shift),
    steady.some(({ dark }) => dark),
    steady.some(({ holy }) => holy),
    site.realm?.laws.skyless ?? false,
  ])
}

/** Works something out once for all the locations whose Veil moves alike. */
export function sharedBySite<T>(world: World, compute: (site: Site) => T): (locationId: Id) => T {
  const withEvents = new Set(shiftingEvents(world.events).map(({ locationId }) => locationId))
  const shared = memoize(compute, { getCacheKey: (site) => siteKey(world, site, withEvents) })
  return memoize((id: Id) => shared(siteOfLocation(world, id)))
}

function checkSpan({ start, end }: Span): void {
  if (end <= start) throw new InputError('A forecast must end after it starts.')
  if (end - start > LIMITS.forecastDays * DAY)
    throw new InputError(`A forecast covers at most ${LIMITS.forecastDays} days.`)
}

/** The Veil at many locations, hour by hour or day by day. `onProgress` gets 0 to 1. */
export function forecast(
  world: World,
  request: ForecastRequest,
  onProgress?: (done: number) => void,
): Forecast {
  checkSpan(request)
  const columns = columnsOf(world.settings.calendar, request)
  const outlooks = new Map<Id, Outlook>()
  const outlookAt = sharedBySite(world, (site) => {
    const outlook = outlookOf(timeline(world, site, request), columns)
    onProgress?.(outlooks.size / request.locationIds.length)
    return outlook
  })
  for (const id of request.locationIds) outlooks.set(id, outlookAt(id))
  return { by: request.by, columns, outlooks }
}

/** Only the locations whose DC is this low, or lower, at some time in the forecast. */
export const fallingTo = (whole: Forecast, dc: number): Forecast => ({
  ...whole,
  outlooks: new Map([...whole.outlooks].filter(([, { thinnest }]) => thinnest.dc <= dc)),
})

/** When and where the Veil is next thinnest: the lowest DC first, and of equals the soonest. */
export const thinnestFirst = ({ outlooks }: Forecast): { locationId: Id; stretch: Stretch }[] =>
  [...outlooks]
    .map(([locationId, { thinnest }]) => ({ locationId, stretch: thinnest }))
    .sort((a, b) => a.stretch.dc - b.stretch.dc || a.stretch.start - b.stretch.start)

export interface OpeningRequest extends Span {
  locationId: Id
  /** The thickest Veil that gives the spirit the odds asked for. */
  highestDc: number
  holyExempt: boolean
}

/** When the Veil at a location is next thin enough for a spirit, and the ground lets it act. */
export function nextOpening(world: World, request: OpeningRequest): Stretch | null {
  checkSpan(request)
  const stretches = timeline(world, siteOfLocation(world, request.locationId), request)
  return firstRun(stretches, ({ dc, holy }) => dc <= request.highestDc && (!holy || request.holyExempt))
}
