import {
  openerOf,
  type Campaign,
  type Draft,
  type Minutes,
  type Point,
  type Waypoint,
} from '@shared/campaign'
import { sameValue } from '@shared/base/values'
import type { Stop } from './network'

/** Where travellers are at a time: at a waypoint, or on the straight line to the next. */
export function stopAt(campaign: Campaign, waypoints: readonly Waypoint[], time: Minutes): Stop {
  const index = Math.max(
    0,
    waypoints.findLastIndex((each) => each.time <= time),
  )
  const [last, next] = [waypoints[index] as Waypoint, waypoints[index + 1]]
  const [from, to] = [last.party, next?.party]
  if (!next || !from || from.mapId !== to?.mapId || time <= last.time || sameValue(from, to))
    return { party: from, locationId: last.locationId }
  const share = (time - last.time) / (next.time - last.time)
  const at: Point = [
    from.at[0] + (to.at[0] - from.at[0]) * share,
    from.at[1] + (to.at[1] - from.at[1]) * share,
  ]
  return { party: { ...from, at }, locationId: openerOf(campaign, from) }
}

/** Puts a party that has set out where the clock finds it. A crossing that has since been closed ends its trip. */
export function followTrip(draft: Draft): void {
  const { campaign } = draft
  const { scene, clock } = campaign.settings
  const { trip } = scene
  if (trip.length === 0) return
  const shut = trip.findIndex(
    ({ time, crossingId }) => time <= clock && campaign.crossings.get(crossingId)?.closed,
  )
  const way = shut > 0 ? trip.slice(0, shut) : trip
  const passed = way.findLastIndex(({ time }) => time <= clock)
  // The crossing that led to the first waypoint is behind the party, whatever becomes of it.
  const ahead = way
    .slice(Math.max(passed, 0))
    .map((each, index) => (index ? each : { ...each, crossingId: null }))
  draft.updateSettings({
    scene: { ...scene, ...stopAt(campaign, way, clock), trip: ahead.length > 1 ? ahead : [] },
  })
}

export function endTrip(draft: Draft): void {
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, trip: [] } })
}
