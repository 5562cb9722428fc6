import { Draft, type Campaign, type Id, type Minutes } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { counted } from '@shared/base/text'
import { sightingHeadline, sightingsAlong, type Leg } from '@shared/story/sightings'
import { checkTime, DAY, occurrences } from '@shared/world/calendar'
import { dueDates, fallsDue } from './bonds/debts'
import { advanceClock, allTimers, debtsIn } from './clock'

/** The order of one minute's entries. A sighting comes before the step that it sets off. */
const KINDS = ['event', 'sighting', 'debt', 'plot'] as const

export interface ChronicleEntry {
  at: Minutes
  kind: (typeof KINDS)[number]
  title: string
  /** The name of the place, if there is one. */
  location: string | null
}

/** What will happen, in order, from the campaign's clock up to a time, if nobody intervenes. */
export function chronicle(campaign: Campaign, until: Minutes): ChronicleEntry[] {
  const { calendar, clock } = campaign.settings
  if (until - clock > LIMITS.chronicleDays * DAY)
    throw new InputError(`A chronicle covers at most ${counted(LIMITS.chronicleDays, 'day')}.`)
  checkTime(calendar, until)
  const entries: ChronicleEntry[] = []
  const add = (kind: ChronicleEntry['kind'], at: Minutes, title: string, placeId?: Id | null): void =>
    void entries.push({ at, kind, title, location: campaign.locations.get(placeId)?.name ?? null })

  for (const event of campaign.events.values())
    for (const { start } of occurrences(calendar, event, { start: clock, end: until + 1 }))
      if (start > clock) add('event', start, event.name, event.locationId)

  // The campaign keeps only its latest sightings, and the log only a debt's first dates, so both are read on the way.
  function onLegs(legs: readonly [Leg, ...Leg[]]): void {
    for (const sighting of sightingsAlong(legs))
      add('sighting', sighting.at, sightingHeadline(campaign, sighting), sighting.locationId)
    for (const { campaign: then, start, end } of legs)
      for (const bond of debtsIn(then, allTimers(then)))
        for (const at of dueDates(calendar, bond, start, end)) add('debt', at, fallsDue(then, bond))
  }
  const draft = new Draft(campaign)
  // One move ends after a thousand timers.
  do {
    const { happened } = advanceClock(draft, until, { passRolls: true, letStepsHappen: true, onLegs })
    for (const { at, label, stepId } of happened)
      if (stepId) add('plot', at, label, campaign.plotSteps.get(stepId)?.locationId)
  } while (draft.campaign.settings.clock < until)

  return entries.sort((a, b) => a.at - b.at || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}
