import type { CampaignMap, Point, StyleId, Terrain } from '@shared/campaign'
import { byIdentity, byValue } from '@shared/base/memo'
import type { MapStyle, Plan } from './style'
import { coverAt, generateLandscape } from './terrain'

/** In the order in which they are offered. */
export const MAP_STYLES: Record<StyleId, MapStyle> = {
  coast: {
    name: 'Coast',
    realm: false,
    scale: { metresPerUnit: 20, unit: 'km' },
    ground({ seed, width, height }) {
      const { relief } = generateLandscape(seed, width, height)
      return (at) => coverAt(relief, at)
    },
    propose: () => ({ name: 'New map', places: [], zones: [], routes: [] }),
  },
}

/** Kept by the plan's text, so that renaming a map or lifting its fog does not generate it again. */
const groundOfPlan = byValue(32, (text: string) => {
  const plan = JSON.parse(text) as Plan
  return MAP_STYLES[plan.style].ground(plan)
})

const groundOf = byIdentity(({ background, width, height }: CampaignMap) =>
  background?.kind === 'terrain' ? groundOfPlan(JSON.stringify({ ...background, width, height })) : null,
)

/** What a generated map shows at a point; null on any other map. */
export const terrainOn = (map: CampaignMap, at: Point): Terrain | null => groundOf(map)?.(at) ?? null
