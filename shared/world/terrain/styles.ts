import { mapValues } from 'es-toolkit'
import type { CampaignMap, Point, StyleId, Terrain } from '@shared/campaign'
import { byIdentity, byValue } from '@shared/base/memo'
import { landStyle } from './land-style'
import { LANDS } from './lands'
import { adrift } from './realms/adrift'
import { mirrorStyle } from './realms/mirror'
import { realmStyle } from './realms/realm'
import { tree } from './realms/tree'
import { underworld } from './realms/underworld'
import { webStyle } from './realms/web'
import { SETTLEMENTS } from './settlement/kinds'
import { settlementStyle } from './settlement/style'
import type { MapStyle, Plan } from './style'

/** In the order in which they are offered. */
export const MAP_STYLES: Record<StyleId, MapStyle> = {
  ...mapValues(LANDS, landStyle),
  ...mapValues(SETTLEMENTS, settlementStyle),
  ...mapValues({ adrift, underworld, tree }, realmStyle),
  mirror: mirrorStyle((plan) => MAP_STYLES[plan.style].ground(plan)),
  web: webStyle,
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

/** What is barren in a realm's own style is the void, the open sky or the rock between caverns. */
export const isVoid = ({ background }: CampaignMap, terrain: Terrain | null): boolean =>
  terrain === 'barren' && background?.kind === 'terrain' && MAP_STYLES[background.style].realm
