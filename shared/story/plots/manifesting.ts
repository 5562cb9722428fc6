import { minBy } from 'es-toolkit'
import { placesOutward, type Campaign, type Draft, type Id, type Minutes, type Plot } from '@shared/campaign'
import { DAY, type Span } from '@shared/world/calendar'
import { membersOf } from '../courts'
import { nextManifestation, sightingsBetween } from '../sightings'

/** The spirits whose Manifestation counts for a plot: its owner, or its court's. */
export function spiritsBehind(campaign: Campaign, { owner }: Plot): Id[] {
  const beings =
    owner?.table === 'courts' ? membersOf(campaign, owner.id).map(({ member }) => member) : [owner]
  return beings.flatMap((being) => (being?.table === 'spirits' ? being.id : []))
}

/** Some spirits, their haunts and the places around those. */
export const withHaunts = (campaign: Campaign, spiritIds: Id[]): Id[] =>
  spiritIds.flatMap((id) => [
    id,
    ...placesOutward(campaign, campaign.spirits.get(id)?.locationId ?? null).map((place) => place.id),
  ])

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

/**
 * For a copy of the campaign that is played ahead without its clock: puts a spirit's last day on record, as the
 * clock would have, so that a step which changes its odds neither hides what it did today nor has it seen twice.
 */
export function dayRecorder(draft: Draft): (spiritId: Id, now: Minutes) => void {
  const recordedTo = new Map<Id, Minutes>()
  return (spiritId, now) => {
    const start = Math.max(recordedTo.get(spiritId) ?? draft.original.settings.clock, now - 2 * DAY)
    recordedTo.set(spiritId, now)
    for (const sighting of sightingsBetween(draft.campaign, { start, end: now }, [spiritId]))
      draft.put('sightings', sighting)
  }
}
