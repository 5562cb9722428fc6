import fc from 'fast-check'
import { DAY, type Calendar } from '@shared/world/calendar'
import { anyCondition, anyRecurrence } from '@shared/world/calendar/testing/calendars'
import { ACTIVITIES, FACES } from '@shared/campaign'
import { square, world } from './worlds'

const between = (min: number, max: number) => fc.integer({ min, max })
const seldom = <T>(value: fc.Arbitrary<T>, usual: unknown = null) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 2 }, { arbitrary: value, weight: 1 })

/** On a small grid, so that pins often lie on edges and areas often tie. */
const coordinate = between(0, 6)
const point = fc.tuple(coordinate, coordinate)
const mapId = fc.constantFrom('world', 'world', 'inner')
const base = seldom(fc.oneof(fc.constantFrom(...ACTIVITIES), between(0, 30)))

const shape = fc.oneof(
  fc.tuple(coordinate, coordinate, between(1, 6)).map(([x, y, side]) => square(x - 2, y - 2, side)),
  fc.record({ kind: fc.constant('circle'), center: point, radius: between(1, 5) }),
  point.map(([x, y]) => ({
    kind: 'polygon',
    polygons: [[...square(-1, -1, 10).polygons[0]!, ...square(x, y, 2).polygons[0]!]],
  })),
)

const keyed = (prefix: string, records: object[]) =>
  Object.fromEntries(records.map((record, index) => [`${prefix}${index}`, { ...record }]))

/** Two maps with nested locations, zones, lines, changes and events, all dated within a few days of `near`. */
export function anyWorld(calendars: fc.Arbitrary<Calendar>, near: number, zoneCount: number) {
  const site = {
    base,
    shift: seldom(between(-9, 5), 0),
    dark: seldom(fc.constant(true), false),
    holy: seldom(fc.boolean(), false),
    face: seldom(fc.constantFrom(...FACES), 'both'),
    condition: seldom(anyCondition(near)),
  }
  const locationId = fc.constantFrom('L0', 'L1', 'L2')
  const change = {
    amount: between(-7, 7),
    start: between(near - DAY, near + DAY),
    duration: fc.option(between(1, 2 * DAY)),
    fading: fc.boolean(),
  }
  return fc
    .record({
      calendar: calendars,
      bases: fc.tuple(base, base),
      zones: fc.array(fc.record({ ...site, mapId, shape }), {
        minLength: 1,
        maxLength: zoneCount,
        size: 'max',
      }),
      locations: fc.array(
        fc.record({ ...site, parent: fc.nat(6), pin: fc.option(fc.record({ mapId, at: point })) }),
        { minLength: 3, maxLength: 6 },
      ),
      routes: fc.array(
        fc.record({
          mapId,
          face: site.face,
          shift: between(-4, 4),
          width: between(1, 4),
          path: fc.array(point, { minLength: 2, maxLength: 4 }),
        }),
        { maxLength: 2 },
      ),
      changes: fc.array(
        fc.oneof(fc.record({ ...change, locationId }), fc.record({ ...change, zoneId: fc.constant('Z0') })),
        { maxLength: 3 },
      ),
      events: fc.array(
        fc.record({
          when: anyRecurrence(near),
          shift: between(-4, 4),
          duration: between(1, 2 * DAY),
          locationId: seldom(locationId),
        }),
        { maxLength: 3 },
      ),
    })
    .map(({ calendar, bases, zones, routes, locations, changes, events }) =>
      world({
        settings: { calendar, clock: near },
        maps: { world: { base: bases[0] }, inner: { base: bases[1], locationId: 'L0' } },
        zones: keyed('Z', zones),
        routes: keyed('R', routes),
        locations: keyed(
          'L',
          locations.map((location, index) => ({
            ...location,
            parentId: location.parent < index ? `L${location.parent}` : null,
          })),
        ),
        veilChanges: keyed('C', changes),
        events: keyed('E', events),
      }),
    )
}
