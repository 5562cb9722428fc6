import { sumBy, upperFirst } from 'es-toolkit'
import { describeCondition, holds, type Calendar, type Condition } from '@shared/world/calendar'
import type {
  CampaignMap,
  Id,
  Location,
  Minutes,
  Point,
  Route,
  Terrain,
  VeilBase,
  Zone,
} from '@shared/campaign'
import { step, type Explained, type Step } from '@shared/base/explained'
import { byIdentity, byValue } from '@shared/base/memo'
import type { DrawnGround, Rules } from '@shared/rules'
import { changesAt, worthOf } from './changes'
import { baseDc, clarityOf, gloomAddsUp, timeShift, type Clarity } from './house'
import { momentAt, type Moment, type Shift } from './moment'
import { routeName } from './route-index'
import { siteOfLocation, siteOfPoint, type Side, type Site } from './site'
import type { World } from './world'
import { isSmaller } from './zone-index'

/** The Veil at one place and time. `value` is the DC, and the counted steps add up to it. */
export interface Reading extends Explained {
  face: Side
  dark: boolean
  holy: boolean
  sacred: boolean
  /** The terrain of the smallest zone here that has one. */
  terrain: Terrain | null
  /** The zones in force here: innermost map first, then smallest first. */
  zones: Zone[]
  /** The lines that shift the Veil here. */
  routes: Route[]
  realm: CampaignMap | null
  drawn: DrawnGround | null
  clarity: Clarity
}

type VeilPlace = Location | Zone
/** Why a place's own Veil is not in force, or undefined while it is. */
type Lapse = (place: VeilPlace) => string | undefined

/** A step that counts, unless there is a reason why not. */
const stepUnless = (why: string | undefined, label: string, value: number): Step =>
  why ? { label, value, counted: false, why } : step(label, value)

const total = (steps: Step[]): number => sumBy(steps, ({ value, counted }) => (counted ? Number(value) : 0))

const baseLabel = (base: VeilBase, source: string): string =>
  `${typeof base === 'number' ? 'Base' : upperFirst(base)} (${source})`

function baseSteps(world: World, site: Site, rules: Rules, lapse: Lapse): Step[] {
  const steps: Step[] = []
  let winner: Step | undefined
  const consider = ({ name, base }: { name: string; base: VeilBase | null }, why?: string): void => {
    if (base === null) return
    const [label, dc] = [baseLabel(base, name), baseDc(base, rules)]
    if (why || winner) steps.push(stepUnless(why ?? `${winner?.label} comes first`, label, dc))
    else winner = step(label, dc)
  }
  const strength = ({ base }: Zone): number => baseDc(base ?? 0, rules)
  for (const stage of site.stages) {
    if ('location' in stage) consider(stage.location, lapse(stage.location))
    else if ('zones' in stage) {
      const zones = stage.zones.filter(({ base }) => base !== null)
      zones.sort((a, b) => Number(isSmaller(b, a)) - Number(isSmaller(a, b)) || strength(b) - strength(a))
      for (const zone of zones) consider(zone, lapse(zone))
    } else if (!winner) consider(stage)
  }
  if (!winner) consider({ name: 'campaign default', base: world.settings.base })
  return [winner as Step, ...steps]
}

function placeSteps(world: World, places: VeilPlace[], time: Minutes, lapse: Lapse): Step[] {
  const steps: Step[] = []
  for (const place of places) {
    if (place.shift !== 0) steps.push(stepUnless(lapse(place), place.name, place.shift))
    for (const change of changesAt(world, place)) {
      const worth = worthOf(change, time)
      if (worth !== 0) steps.push(step(change.reason + (worth === change.amount ? '' : ' (fading)'), worth))
    }
  }
  return steps
}

function timeSteps({ rules, gloom: ofTheHour }: Moment, events: Shift[], dark: boolean): Step[] {
  const gloom = dark ? [...ofTheHour, timeShift('dark', rules)] : ofTheHour
  const [strongest, ...weaker] = gloom.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value))
  const displaced = gloomAddsUp(rules) ? undefined : `${strongest?.label} counts in its place`
  const steps = [
    ...(strongest ? [step(strongest.label, strongest.value)] : []),
    ...weaker.map(({ label, value }) => stepUnless(displaced, label, value)),
    ...events.map(({ label, value }) => step(label, value)),
  ]
  const sum = total(steps)
  const limit = Math.abs(timeShift('limit', rules).value)
  if (Math.abs(sum) > limit)
    steps.push(step(`Shifts of time are held to ±${limit}`, Math.sign(sum) * limit - sum))
  return steps
}

/** What most sites share: the steps of a moment in the light, and in the dark. */
const commonTimeSteps = byIdentity((moment: Moment) => {
  const everywhere = moment.events.filter(({ locationId }) => !locationId)
  return [false, true].map((dark) => timeSteps(moment, everywhere, dark))
})

const eventsWithin = ({ locations, realm }: Site, { events }: Moment): Moment['events'] =>
  events.filter(({ locationId }) =>
    locationId ? locations.some(({ id }) => id === locationId) : !realm?.laws.skyless,
  )

/** The sky's events and the GM's that shift the Veil at a place and time. */
export const eventsAt = (world: World, site: Site, time: Minutes): Shift[] =>
  eventsWithin(site, momentAt(world, time))

function timeStepsAt(site: Site, moment: Moment, dark: boolean): Step[] {
  const events = eventsWithin(site, moment)
  if (site.realm?.laws.skyless) return timeSteps({ ...moment, gloom: [] }, events, dark)
  return events.some(({ locationId }) => locationId)
    ? timeSteps(moment, events, dark)
    : (commonTimeSteps(moment)[Number(dark)] as Step[])
}

/** Why a condition does not hold, or blank while it does. Many sites ask in a row about the same time. */
const lapseOf = byIdentity((calendar: Calendar) =>
  byIdentity((condition: Condition) =>
    byValue(8, (time: Minutes) =>
      holds(calendar, condition, time) ? '' : `Only ${describeCondition(calendar, condition)}`,
    ),
  ),
)

/** The part of a reading that comes from the place, before any shift of time. */
type PlaceReading = Omit<Reading, 'value' | 'realm' | 'drawn' | 'clarity'>

function placeReadingAt(world: World, site: Site, time: Minutes): PlaceReading {
  const { calendar } = world.settings
  const { rules } = momentAt(world, time)
  const lapse: Lapse = ({ condition }) => (condition && lapseOf(calendar)(condition)(time)) || undefined
  const inForce = (place: VeilPlace): boolean => lapse(place) === undefined
  const places = [...site.zones, ...site.locations]
  const is = (flag: 'dark' | 'holy' | 'sacred'): boolean =>
    places.some((place) => place[flag] && inForce(place))
  const zones = site.zones.filter(inForce)
  return {
    steps: baseSteps(world, site, rules, lapse).concat(
      site.routes.map((route) => step(routeName(route), route.shift)),
      placeSteps(world, places, time, lapse),
    ),
    face: site.face,
    dark: is('dark'),
    holy: is('holy'),
    sacred: is('sacred'),
    terrain: zones.find(({ terrain }) => terrain)?.terrain ?? null,
    zones,
    routes: site.routes,
  }
}

function withTimeSteps(ground: PlaceReading, site: Site, moment: Moment): Reading {
  const { face, dark, holy, sacred, terrain, zones, routes } = ground
  const steps = ground.steps.concat(timeStepsAt(site, moment, dark))
  const sum = total(steps)
  if (sum < 0) steps.push(step('A DC is never below 0', -sum))
  const value = Math.max(sum, 0)
  return {
    value,
    steps,
    face,
    dark,
    holy,
    sacred,
    terrain,
    zones,
    routes,
    realm: site.realm,
    drawn: site.drawn,
    clarity: clarityOf(value, moment.rules),
  }
}

/** The one calculation of the Veil, which the map, the table, the forecast and the command all use. */
export const readSite = (world: World, site: Site, time: Minutes = world.settings.clock): Reading =>
  withTimeSteps(placeReadingAt(world, site, time), site, momentAt(world, time))

/** Reads one site at many times. Most have no condition and no Veil change, so their own steps are kept. */
export function siteReader(world: World, site: Site): (time: Minutes) => Reading {
  const varies = (place: VeilPlace): boolean => place.condition !== null || changesAt(world, place).length > 0
  if (site.zones.some(varies) || site.locations.some(varies)) return (time) => readSite(world, site, time)
  const ground = placeReadingAt(world, site, world.settings.clock)
  return (time) => withTimeSteps(ground, site, momentAt(world, time))
}

/** The time defaults to the campaign's clock. */
export const readLocation = (world: World, id: Id, time?: Minutes, face?: Side): Reading =>
  readSite(world, siteOfLocation(world, id, face), time)

export const readPoint = (world: World, mapId: Id, at: Point, time?: Minutes, face?: Side): Reading =>
  readSite(world, siteOfPoint(world, mapId, at, face), time)
