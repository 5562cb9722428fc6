import { zonesOn } from '@shared/world/maps'
import { siteOfMap } from '@shared/world/veil'
import type { Rgb } from '@shared/base/colour'
import type { MapScene } from './scene'

export interface Hatching {
  flag: 'holy' | 'sacred'
  label: string
  rgb: Rgb
  /** 1 rises to the right, and −1 falls. */
  slope: number
}

/** The two run opposite ways, so that they differ without colour too. */
export const HATCHINGS: Hatching[] = [
  { flag: 'holy', label: 'Holy ground', rgb: [232, 172, 20], slope: 1 },
  { flag: 'sacred', label: 'Place of power', rgb: [204, 52, 72], slope: -1 },
]

/** The hatchings that the scene's legend must explain. */
export function hatchingsOf({ campaign, map, side, layers }: MapScene): Hatching[] {
  const around = siteOfMap(campaign, map.id, side)
  const grounds = [...zonesOn(campaign.zones, map, side), ...around.zones, ...around.locations]
  return HATCHINGS.filter(({ flag }) => layers.ground && grounds.some((ground) => ground[flag]))
}
