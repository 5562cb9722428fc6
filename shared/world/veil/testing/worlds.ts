import { parseTime } from '@shared/world/calendar'
import { fromDocument, type Campaign } from '@shared/campaign'

export const square = (x: number, y: number, side: number) => ({
  kind: 'polygon',
  polygons: [
    [
      [
        [x, y],
        [x + side, y],
        [x + side, y + side],
        [x, y + side],
      ],
    ],
  ],
})

export const pin = (x: number, y: number, mapId = 'world') => ({ mapId, at: [x, y] })

type Records = Record<string, Record<string, unknown>>
const listed = (records: Records = {}, defaults = {}) =>
  Object.entries(records).map(([id, fields]) => ({ id, name: id, reason: id, ...defaults, ...fields }))

/** A campaign with a map called `world`. Records are given by name, which is also their id. */
export const world = (
  parts: Partial<Record<'maps' | 'locations' | 'zones' | 'routes' | 'veilChanges' | 'events', Records>> & {
    settings?: object
  },
): Campaign =>
  fromDocument({
    settings: [{ name: 'Test', ...parts.settings }],
    maps: listed({ world: {}, ...parts.maps }),
    locations: listed(parts.locations),
    zones: listed(parts.zones, { mapId: 'world', shape: square(0, 0, 100) }),
    routes: listed(parts.routes, { mapId: 'world' }),
    veilChanges: listed(parts.veilChanges),
    events: listed(parts.events),
  })

export const at = (campaign: Campaign, stamp: string): number => parseTime(campaign.settings.calendar, stamp)
