import {
  nearestPin,
  openerOf,
  type Campaign,
  type Draft,
  type Minutes,
  type Point,
  type Waypoint,
} from '@shared/campaign'
import { sameValue } from '@shared/base/values'
import { holds } from '@shared/world/calendar'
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

function canCross({ crossings, settings }: Campaign, from: Waypoint, to: Waypoint): boolean {
  const crossing = crossings.get(to.through?.crossingId)
  if (!crossing || crossing.closed || !holds(settings.calendar, crossing.condition, to.time)) return false
  const leads = (one: Waypoint, other: Waypoint): boolean =>
    crossing.fromId === one.locationId && crossing.toId === other.locationId
  return leads(from, to) || (!crossing.oneWay && leads(to, from))
}

/** A walk's waypoints lose their pins with their map. A wait, or a step into a place, never needed any. */
const isOverLostMap = (from: Waypoint, to: Waypoint): boolean =>
  !to.party && (!to.locationId || (to.time > from.time && to.locationId !== from.locationId))

/**
 * The party's trip as the world now stands. It follows its places' pins, and ends before a map that is gone, or
 * before a crossing that cannot be passed by the time `until`.
 */
export function tripUntil(campaign: Campaign, until: Minutes): Waypoint[] {
  const { trip } = campaign.settings.scene
  const cut = trip.findIndex((to, index) => {
    const from = trip[index - 1]
    if (!from) return false
    return to.through ? to.time <= until && !canCross(campaign, from, to) : isOverLostMap(from, to)
  })
  return (cut > 0 ? trip.slice(0, cut) : trip).map((each) =>
    each.locationId && each.locationId !== openerOf(campaign, each.party)
      ? { ...each, party: nearestPin(campaign, each.locationId) ?? each.party }
      : each,
  )
}

/** Puts a party that has set out where the clock finds it. */
export function followTrip(draft: Draft): void {
  const { campaign } = draft
  const { scene, clock } = campaign.settings
  if (scene.trip.length === 0) return
  const way = tripUntil(campaign, clock)
  const passed = way.findLastIndex(({ time }) => time <= clock)
  // The crossing that led to the first waypoint is behind the party, whatever becomes of it.
  const ahead = way
    .slice(Math.max(passed, 0))
    .map((each, index) => (index ? each : { ...each, through: null }))
  draft.updateSettings({
    scene: { ...scene, ...stopAt(campaign, way, clock), trip: ahead.length > 1 ? ahead : [] },
  })
}

export function endTrip(draft: Draft): void {
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, trip: [] } })
}
