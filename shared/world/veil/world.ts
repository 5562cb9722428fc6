import { pick } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'

const PARTS = ['settings', 'maps', 'locations', 'zones', 'routes', 'veilChanges', 'events'] as const

/** The part of a campaign that the Veil depends on. A whole campaign will do. */
export type World = Pick<Campaign, (typeof PARTS)[number]>

/** The world cut down to what a worker needs to be sent. */
export const worldOf = (world: World): World => ({
  ...pick(world, PARTS),
  maps: new Map([...world.maps].map(([id, map]) => [id, { ...map, background: null }])),
})
