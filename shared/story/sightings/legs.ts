import { once, uniqBy } from 'es-toolkit'
import type { Campaign, Sighting } from '@shared/campaign'
import { dayOf, type Span } from '@shared/world/calendar'
import { daysOf, type Days } from './stirring'

/** A part of one move of the clock, throughout which the campaign stays as it is. */
export interface Leg extends Span {
  campaign: Campaign
}

/** The days of legs that follow one another. A spirit is seen once a day, whatever changes during it. */
export function daysAlong(legs: readonly [Leg, ...Leg[]]): Days {
  const [{ campaign, start }] = legs
  const { calendar } = campaign.settings
  // Any that lie ahead are from before the clock was turned back, and stand in the way of none.
  const sightings = new Map([...campaign.sightings].filter(([, { kept, at }]) => kept || at <= start))
  const parts = legs.map((leg) => ({
    first: dayOf(calendar, leg.start),
    last: dayOf(calendar, leg.end),
    days: once(() => daysOf({ ...leg.campaign, sightings }, leg, leg.campaign.spirits.keys())),
  }))
  return {
    first: dayOf(calendar, start),
    last: parts.reduce((latest, { last }) => Math.max(latest, last), -Infinity),
    sightingsOn(day) {
      const today = parts.filter(({ first, last }) => first <= day && day <= last)
      return uniqBy(
        today.flatMap(({ days }) => days().sightingsOn(day)),
        ({ id }) => id,
      )
    },
  }
}

/** All that is seen along some legs, in order, and not only what the campaign would remember. */
export function sightingsAlong(legs: readonly [Leg, ...Leg[]]): Sighting[] {
  const { first, last, sightingsOn } = daysAlong(legs)
  return Array.from({ length: last - first + 1 }, (_, index) => sightingsOn(first + index)).flat()
}
