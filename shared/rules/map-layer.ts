import type { Rgb } from '@shared/base/colour'
import type { Explained } from '@shared/base/explained'
import type { CampaignMap, Point, Zone } from '@shared/campaign'
import type { Rules } from './rules'

/** A point of a generated map. Its terrain is slow to work out, so that is left to whoever needs it. */
export interface DrawnGround {
  map: CampaignMap
  at: Point
}

/** A point of the world, with the zones in force there. */
export type Spot = Pick<Zone, 'terrain' | 'dark' | 'holy' | 'sacred'> & {
  zones: readonly Zone[]
  realm?: CampaignMap | null
  drawn?: DrawnGround | null
}

/** Levels that a rule system gives every spot. The Atlas colours maps by them, and lists them for each place. */
export interface MapLayer {
  id: string
  name: string
  /** One for each level from 0. They run from dull to bright, so that hue is never the only cue. */
  colours: Rgb[]
  /** What it has a level for. */
  measures: readonly { id: string; name: string }[]
  levelAt(measureId: string, spot: Spot, rules: Rules): Explained
  /** How the GM picks the measure that colours the map. Without this, the first does. */
  picker?: { label: string; options(rules: Rules): { value: string; label: string; measureId: string }[] }
  /** Whether zones have a field for each measure. A zone's `mana` stores them by id, from 0 to 4. */
  zoneFields?: boolean
}
