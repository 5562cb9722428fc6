import { isEqual } from 'es-toolkit'
import type { Campaign, Draft, Id, Minutes, Plot, PlotStep, Spirit, Trigger } from '@shared/campaign'
import {
  DAY,
  dayOf,
  describeCondition,
  describeDuration,
  formatTime,
  timeAt,
  type Condition,
} from '@shared/world/calendar'
import { dailyLows, siteOfLocation, timeline } from '@shared/world/veil'
import { endOfOccasion, firstMinute } from './conditions'
import { firstManifestation, spiritsBehind, withHaunt } from './manifesting'

const YEAR = 366 * DAY
/** How far conditions and rolls are searched. The Veil costs more to read, and mostly repeats each year. */
const FAR_YEARS = 10

/** The next time at which searches see further. It moves by whole years, so that all moves of the clock agree. */
export const nextHorizonShift = (time: Minutes): Minutes => (Math.floor(time / YEAR) + 1) * YEAR

const horizon = (time: Minutes, years = 1): Minutes => nextHorizonShift(time) + years * YEAR

/** A step whose turn it is. */
export interface Wait {
  plot: Plot
  step: PlotStep
  /** The latest of the steps before it to be over. */
  previous: PlotStep | undefined
  /** When that was over, or else when the plot starts. */
  since: Minutes
}

export interface Search {
  at: Minutes | null
  /** Why then, or why not, as a sentence. */
  reason: string
  /** The places and spirits that the answer depends on. */
  watched?: Id[]
}

export const ownerName = (campaign: Campaign, { owner }: Plot): string | undefined =>
  owner ? campaign[owner.table].get(owner.id)?.name : undefined

/** "3 days after the step before", "When the Veil at the Mill falls to DC 8". */
export function describeTrigger(campaign: Campaign, plot: Plot, trigger: Trigger, isFirst = false): string {
  const { calendar } = campaign.settings
  switch (trigger.kind) {
    case 'date':
      return `On ${formatTime(calendar, trigger.at)}`
    case 'after':
      return `${describeDuration(trigger.minutes)} after ${isFirst ? 'the plot begins' : 'the step before'}`
    case 'condition':
      return `Next ${describeCondition(calendar, trigger.condition)}`
    case 'veil':
      return `When the Veil at ${campaign.locations.get(trigger.locationId)?.name ?? 'a place'} falls to DC ${trigger.dc}`
    case 'manifestation':
      return `When ${plot.owner?.table === 'courts' ? 'a spirit of ' : ''}${ownerName(campaign, plot) ?? 'its owner'} next manifests`
  }
}

type Found = Pick<Search, 'at' | 'watched'> & { unless?: string }

function searchCondition(campaign: Campaign, wait: Wait, condition: Condition, from: Minutes): Found {
  const { calendar } = campaign.settings
  const { step, previous, since } = wait
  const end = horizon(from, FAR_YEARS)
  // Three steps "at the new moon" mean three new moons.
  const isRepeat = previous?.outcome?.kind === 'happened' && isEqual(previous.trigger, step.trigger)
  const free = isRepeat ? endOfOccasion(calendar, condition, { start: since, end: since + YEAR }) : from
  return {
    at: firstMinute(calendar, condition, { start: Math.max(from, free), end }),
    unless: `No time in the next ${FAR_YEARS} years is ${describeCondition(calendar, condition)}.`,
  }
}

function searchVeil(campaign: Campaign, locationId: Id | null, dc: number, from: Minutes): Found {
  const location = campaign.locations.get(locationId)
  if (!location)
    return { at: null, unless: 'The place whose Veil it waits for was deleted, or never chosen.' }
  const site = siteOfLocation(campaign, location.id)
  const watched = site.locations.map(({ id }) => id)
  const { calendar } = campaign.settings
  const [lowOn, end] = [dailyLows(campaign), horizon(from)]
  for (let day = dayOf(calendar, from); day <= dayOf(calendar, end); day++) {
    if ((lowOn(location.id, day)?.dc ?? Infinity) > dc) continue
    const today = {
      start: Math.max(from, timeAt(calendar, day)),
      end: Math.min(end, timeAt(calendar, day + 1)),
    }
    const thin = timeline(campaign, site, today).find((stretch) => stretch.dc <= dc)
    if (thin) return { at: thin.start, watched }
  }
  return {
    at: null,
    watched,
    unless: `The Veil at ${location.name} does not fall to DC ${dc} within a year.`,
  }
}

function searchManifestation(campaign: Campaign, { plot, since }: Wait, from: Minutes, now: Minutes): Found {
  const [name, spiritIds] = [ownerName(campaign, plot), spiritsBehind(campaign, plot)]
  if (!name)
    return { at: null, unless: 'The plot’s owner was deleted, or never chosen, so nobody manifests.' }
  if (plot.owner?.table === 'mortals')
    return { at: null, unless: `${name} is a mortal, and never manifests.` }
  if (spiritIds.length === 0) return { at: null, unless: `${name} has no spirit among its members.` }
  const span = { start: Math.max(from, since + 1), end: horizon(from, FAR_YEARS) }
  const who = plot.owner?.table === 'courts' ? `No spirit of ${name} manifests` : `${name} does not manifest`
  return {
    at: firstManifestation(campaign, spiritIds, span, now),
    watched: spiritIds.flatMap((id) => withHaunt(campaign, campaign.spirits.get(id) as Spirit)),
    unless: `${who} within ${FAR_YEARS} years. A spirit must be free, have a place, stir, and beat the Veil there.`,
  }
}

/** Only the Veil and the rolls depend on what steps have done, and reading a draft's campaign copies tables. */
function search(draft: Draft, wait: Wait, now: Minutes): Found {
  const { trigger, notBefore } = wait.step
  const from = Math.max(now, wait.since, notBefore ?? now)
  switch (trigger.kind) {
    case 'date':
      return { at: Math.max(from, trigger.at) }
    case 'after':
      return { at: Math.max(from, wait.since + trigger.minutes) }
    case 'condition':
      return searchCondition(draft.original, wait, trigger.condition, from)
    case 'veil':
      return searchVeil(draft.campaign, trigger.locationId, trigger.dc, from)
    case 'manifestation':
      return searchManifestation(draft.campaign, wait, from, now)
  }
}

/** What keeps a step from firing when its trigger says. */
function holdUp({ settings }: Campaign, { step: { trigger, notBefore }, since }: Wait, at: Minutes): string {
  const set = trigger.kind === 'date' ? trigger.at : trigger.kind === 'after' ? since + trigger.minutes : null
  if (set === at) return ''
  if (notBefore !== null && (set === null || notBefore === at))
    return `, but not before ${formatTime(settings.calendar, notBefore)}`
  return set === null ? '' : ', or as soon after as it may'
}

/** When a step next fires, from `now` on, if the draft stays as it is. */
export function searchFor(draft: Draft, wait: Wait, now: Minutes): Search {
  const { plot, step, previous } = wait
  const { at, watched, unless = '' } = search(draft, wait, now)
  if (at === null) return { at, watched, reason: unless }
  const trigger = describeTrigger(draft.original, plot, step.trigger, !previous)
  return { at, watched, reason: `${trigger}${holdUp(draft.original, wait, at)}.` }
}
