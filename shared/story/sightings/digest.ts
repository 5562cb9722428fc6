import { orderBy, partition, uniqBy } from 'es-toolkit'
import type { Campaign, CampaignMap, Id, Minutes, PlotStep, Sighting } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { counted, listed } from '@shared/base/text'
import { DAY } from '@shared/world/calendar'
import { markerOf } from '@shared/world/maps'
import { MANIFESTATION_LEVELS, type ManifestationLevel, type Side } from '@shared/world/veil'
import { earliestFirst } from './stirring'

const MOST_HEADLINES = 12
/** How long a sighting stays on the map. */
export const RECENT_DAYS = 30

/** A plot's step that happened, or a sighting. */
export type News = { at: Minutes; locationId: Id | null } & ({ step: PlotStep } | { sighting: Sighting })

export interface Digest {
  headlines: News[]
  /** How much more happened at each place, the busiest first. */
  rest: { locationId: Id | null; count: number }[]
}

/** Those after a time, in order. Any beyond the clock are from before it was turned back. */
const sightingsSince = ({ sightings, settings }: Campaign, since: Minutes): Sighting[] =>
  [...sightings.values()].filter(({ at }) => at > since && at <= settings.clock).sort(earliestFirst)

export const recentSightings = (campaign: Campaign): Sighting[] =>
  sightingsSince(campaign, campaign.settings.clock - RECENT_DAYS * DAY)

/** Each pin on a map at which spirits were lately seen, with the furthest that any of them crossed. */
export function sightingMarks(campaign: Campaign, map: CampaignMap, side: Side): Map<Id, ManifestationLevel> {
  const byPin = groupBy(
    recentSightings(campaign),
    ({ locationId }) => markerOf(campaign, locationId, map, side)?.location.id,
  )
  const marks = [...byPin].flatMap(([id, seen]) => {
    const level = MANIFESTATION_LEVELS.findLast((each) => seen.some((sighting) => sighting.level === each))
    return id && level ? [[id, level] as const] : []
  })
  return new Map(marks)
}

/** All that has happened after a time, in order. */
export function newsSince(campaign: Campaign, since: Minutes): News[] {
  const steps = [...campaign.plotSteps.values()].flatMap((step) =>
    step.outcome?.kind === 'happened' && step.outcome.at > since && step.outcome.at <= campaign.settings.clock
      ? [{ at: step.outcome.at, locationId: step.locationId, step }]
      : [],
  )
  const seen = sightingsSince(campaign, since).map((sighting) => ({
    at: sighting.at,
    locationId: sighting.locationId,
    sighting,
  }))
  return [...seen, ...steps].sort((a, b) => a.at - b.at)
}

/** The furthest crossings lead, then those that somebody saw. No spirit has two until each has had one. */
function mostStrikingFirst<T extends { sighting: Sighting }>(news: T[]): T[] {
  const ranked = orderBy(
    news,
    [
      ({ sighting }) => MANIFESTATION_LEVELS.indexOf(sighting.level),
      ({ sighting }) => Number(sighting.witnessId !== null),
      ({ sighting }) => sighting.at,
    ],
    ['desc'],
  )
  return [...new Set([...uniqBy(ranked, ({ sighting }) => sighting.spiritId), ...ranked])]
}

/** Steps come first, and then the most striking sightings, each in the order of time. */
export function digestOf(news: News[]): Digest {
  const steps = news.filter((each) => 'step' in each).reverse()
  const sightings = mostStrikingFirst(news.filter((each) => 'sighting' in each))
  const chosen = new Set<News>([...steps, ...sightings].slice(0, MOST_HEADLINES))
  const [headlines, others] = partition(news, (each) => chosen.has(each))
  const byPlace = groupBy(others, ({ locationId }) => locationId)
  return {
    headlines: partition(headlines, (each) => 'step' in each).flat(),
    rest: Array.from(byPlace, ([locationId, { length }]) => ({ locationId, count: length })).sort(
      (a, b) => b.count - a.count,
    ),
  }
}

/** "2 plot steps and 14 sightings". */
export function countedNews(news: News[]): string {
  const steps = news.filter((each) => 'step' in each).length
  const counts = { 'plot step': steps, sighting: news.length - steps }
  return listed(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])))
}
