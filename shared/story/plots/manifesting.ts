import { minBy } from 'es-toolkit'
import {
  placesOutward,
  type Campaign,
  type Draft,
  type Id,
  type Minutes,
  type Plot,
  type Spirit,
} from '@shared/campaign'
import { dayOf, timeAt, type Span } from '@shared/world/calendar'
import { membersOf } from '../courts'
import { nextManifestation, sightingsBetween } from '../sightings'
import { stepsOf } from './steps'

/** The spirits whose Manifestation counts for a plot: its owner, or its court's. */
export function spiritsBehind(campaign: Campaign, { owner }: Plot): Id[] {
  const beings =
    owner?.table === 'courts' ? membersOf(campaign, owner.id).map(({ member }) => member) : [owner]
  return beings.flatMap((being) => (being?.table === 'spirits' ? being.id : []))
}

/** A spirit, its haunt and the places around that. */
export const withHaunt = (campaign: Campaign, { id, locationId }: Spirit): Id[] => [
  id,
  ...placesOutward(campaign, locationId).map((place) => place.id),
]

/** When one of some spirits first manifests in a span. What is seen up to `now` is on record, and the rest is rolled. */
export function firstManifestation(
  campaign: Campaign,
  spiritIds: Id[],
  span: Span,
  now: Minutes,
): Minutes | null {
  const recorded = [...campaign.sightings.values()].filter(
    ({ at, kept, level, spiritId }) =>
      at >= span.start && (kept || at === now) && level === 'manifestation' && spiritIds.includes(spiritId),
  )
  const rolled = nextManifestation(campaign, spiritIds, { ...span, start: Math.max(now, span.start - 1) })
  return minBy([...recorded, ...(rolled ? [rolled] : [])], ({ at }) => at)?.at ?? null
}

/** The plots with a step that still waits for a Manifestation, and whose it may be. */
export const awaitedSpirits = (campaign: Campaign): Map<Plot, Id[]> =>
  new Map(
    [...campaign.plots.values()]
      .filter(({ id }) =>
        stepsOf(campaign, id).some(({ trigger, outcome }) => !outcome && trigger.kind === 'manifestation'),
      )
      .map((plot) => [plot, spiritsBehind(campaign, plot)]),
  )

/**
 * For a copy of the campaign that is played ahead without its clock. Before a step changes a spirit's odds, or has
 * its plot searched afresh, this puts its day so far on record as the clock would have, lest it be seen twice in it.
 */
export function dayRecorder(draft: Draft): (plots: Plot[], touched: Id[], now: Minutes) => void {
  const { original } = draft
  const { calendar, clock } = original.settings
  const awaited = awaitedSpirits(original)
  const watchedFor = new Map(
    [...awaited.values()].flat().map((id) => [id, withHaunt(original, original.spirits.get(id) as Spirit)]),
  )
  const recordedTo = new Map<Id, Minutes>()
  let changed: Id[] = []
  return (plots, touched, now) => {
    // The last step may have moved these.
    for (const id of changed) watchedFor.set(id, withHaunt(original, draft.get('spirits', id) as Spirit))
    changed = []
    for (const [id, watched] of watchedFor)
      if (touched.some((each) => watched.includes(each))) changed.push(id)
    for (const id of new Set([...plots.flatMap((plot) => awaited.get(plot) ?? []), ...changed])) {
      const start = Math.max(recordedTo.get(id) ?? clock, timeAt(calendar, dayOf(calendar, now)) - 1)
      recordedTo.set(id, now)
      for (const sighting of sightingsBetween(draft.campaign, { start, end: now }, [id]))
        draft.put('sightings', sighting)
    }
  }
}
