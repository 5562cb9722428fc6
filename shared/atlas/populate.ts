import { upperFirst } from 'es-toolkit'
import { nearestPin, type Campaign, type StyleId, type Terrain } from '@shared/campaign'
import { fraction, seeded } from '@shared/base/dice'
import { step, type Explained } from '@shared/base/explained'
import { terrainOn } from '@shared/world/terrain'
import { formatNumber } from '@shared/base/text'
import type { Reading } from '@shared/world/veil'
import type { Whereabouts } from './presence'

/** What draws spirits to a place or keeps them from it. */
type Habitat = Pick<Reading, 'value' | 'holy' | 'sacred' | 'terrain'> & { style?: StyleId }

/** How many spirits a place of each terrain holds on average, at the usual DC. */
const SPIRITS_BY_TERRAIN: Record<Terrain, number> = {
  barren: 0.1,
  desert: 0.2,
  farmland: 1,
  plains: 1,
  mountains: 1,
  settlement: 1.5,
  hills: 1.5,
  water: 1.5,
  forest: 2,
  marsh: 2.5,
  ruins: 3,
  'burial ground': 3.5,
}
const ON_OTHER_GROUND = 1.5
const DRAWN_BY_SACRED_GROUND = 5
const USUAL_DC = 10
const DC_THAT_HALVES = 10
const MOST_PROPOSED = 12

/** The style of the generated map under a place, and what it shows there. */
export function groundUnder(campaign: Campaign, where: Whereabouts): Pick<Habitat, 'terrain' | 'style'> {
  const pin = 'at' in where ? where : nearestPin(campaign, where.locationId)
  const map = campaign.maps.get(pin?.mapId)
  if (!pin || map?.background?.kind !== 'terrain') return { terrain: null }
  return { terrain: terrainOn(map, pin.at), style: map.background.style }
}

/** The average number of spirits that Populate rolls. */
export function expectedSpirits({ value: dc, holy, sacred, terrain }: Habitat): Explained {
  if (holy) return { value: 0, steps: [step('Holy ground bars spirits', 0)] }
  const native = terrain ? SPIRITS_BY_TERRAIN[terrain] : ON_OTHER_GROUND
  const factor = 2 ** ((USUAL_DC - dc) / DC_THAT_HALVES)
  const drawn = sacred ? DRAWN_BY_SACRED_GROUND : 0
  return {
    value: native * factor + drawn,
    steps: [
      step(terrain ? upperFirst(terrain) : 'No terrain set', native),
      step(`Veil DC ${dc}`, `×${formatNumber(factor)}`),
      ...(sacred ? [step('Place of power', `+${drawn}`)] : []),
    ],
  }
}

/** Where the roll gives none, there is still one to look at, unless the ground bars it. */
export function rollSpiritCount(habitat: Habitat, seed: string): { rolled: number; proposed: number } {
  const random = seeded(`${seed}/count`)
  const chance = expectedSpirits(habitat).value / MOST_PROPOSED
  const rolled = Array.from({ length: MOST_PROPOSED }).filter(() => fraction(random) < chance).length
  return { rolled, proposed: habitat.holy ? 0 : Math.max(rolled, 1) }
}
