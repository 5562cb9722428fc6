import type { Shading } from '@shared/atlas'
import type { Campaign, CampaignMap, Id, Minutes, Point } from '@shared/campaign'
import type { Rules } from '@shared/rules'
import type { ManifestationLevel, Side } from '@shared/world/veil'

export const DEFAULT_LAYERS = {
  zones: true,
  routes: true,
  grid: true,
  ground: true,
  territory: true,
  names: true,
  spirits: true,
  crossings: true,
  reach: false,
  party: true,
}
export type Layers = typeof DEFAULT_LAYERS

export const DEFAULT_OPACITY = 0.45

/** With more zones than this in view, each is drawn more quietly, or together they would hide the map. */
export const MANY_ZONES = 150

/** One face of a map at one time: all that is needed to draw it, on screen or on paper. */
export interface MapScene {
  campaign: Campaign
  rules: Rules
  map: CampaignMap
  side: Side
  time: Minutes
  /** Null leaves the map in its own colours, and the pins without figures. */
  shading: Shading | null
  opacity: number
  layers: Layers
  /** A location or label that is picked out, and never crowded out. */
  selectedId?: Id
  /** By pin, how far spirits lately crossed there. Only the GM's Atlas gives it. */
  sightings?: ReadonlyMap<Id, ManifestationLevel>
  /** Where the selected pin or the party is being dragged. */
  dragged?: { what: 'pin' | 'party'; to: Point }
}
