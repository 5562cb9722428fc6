import type { Campaign } from '@shared/campaign'

/** The part of a campaign that the Veil depends on. A whole campaign will do. */
export type World = Pick<Campaign, 'settings' | 'maps' | 'locations' | 'zones' | 'veilChanges' | 'events'>

/** The world cut down to what a worker needs to be sent. */
export const worldOf = ({ settings, maps, locations, zones, veilChanges, events }: World): World => ({
  settings,
  maps: new Map([...maps].map(([id, map]) => [id, { ...map, background: null }])),
  locations,
  zones,
  veilChanges,
  events,
})
