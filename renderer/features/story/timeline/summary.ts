import type { RouteLocationRaw } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { counted, listed, signed } from '@shared/base/text'
import { groupBy } from '@shared/base/group-by'
import type { Campaign, Id } from '@shared/campaign'
import { sightingHeadline, whatWasSeen } from '@shared/story/sightings'
import type { TimelineEntry } from '@shared/story/timeline'
import { describeRecurrence, formatDate } from '@shared/world/calendar'
import { routeToSightings } from '../sightings/route'

const PLACES_NAMED = 3

/** What the timeline says of an entry. */
interface Summary {
  title: string
  /** Markdown. */
  words: string
  facts: (string | false | undefined)[]
  spiritId?: Id
  locationId?: Id | null
  /** An event has none, since it opens in a dialog. */
  route?: RouteLocationRaw
}

export function summaryOf(campaign: Campaign, entry: TimelineEntry): Summary {
  const { calendar } = campaign.settings
  switch (entry.table) {
    case 'events': {
      const { name, description, when, shift, locationId } = entry.record
      const facts = [
        when.kind !== 'once' && describeRecurrence(calendar, when),
        shift !== 0 && `Veil ${signed(shift)}`,
      ]
      return { title: name, words: description, facts, locationId }
    }
    case 'plotSteps': {
      const { id, name, words, plotId, locationId } = entry.record
      const facts = [campaign.plots.get(plotId)?.name]
      return {
        title: name,
        words,
        facts,
        locationId,
        route: { path: '/story', query: { plot: plotId, step: id } },
      }
    }
    case 'sightings': {
      const { record } = entry
      const witness = campaign.mortals.get(record.witnessId)
      return {
        title: sightingHeadline(campaign, record),
        words: whatWasSeen(campaign, record),
        facts: [witness && `Witnessed by ${witness.name}`],
        spiritId: record.spiritId,
        route: routeToSightings({ over: 'all', at: record.locationId ?? undefined }),
      }
    }
    case 'sessions': {
      const { id, name, recap, end } = entry.record
      const facts = [end === null ? 'Under way' : `Until ${formatDate(calendar, end)}`]
      return { title: name, words: recap, facts, route: routeTo('sessions', id) }
    }
    case 'clues': {
      const { id, name, notes, truthId } = entry.record
      const facts = [campaign.truths.get(truthId)?.name]
      return { title: name, words: notes, facts, route: routeTo('clues', id) }
    }
  }
}

/** "At Marrow Fen, the Weir and 4 other places", the most haunted first. */
export function placesOfCrowd({ locations }: Campaign, entries: TimelineEntry[]): string {
  const places = entries.flatMap(
    (each) => (each.kind === 'sighting' && locations.get(each.record.locationId)) || [],
  )
  const names = [...groupBy(places, (place) => place)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([{ name }]) => name)
  const others = names.splice(PLACES_NAMED).length
  return names.length > 0
    ? `At ${listed(others > 0 ? [...names, counted(others, 'other place')] : names)}`
    : ''
}
