import { byIdentity } from '@shared/base/memo'
import { nearestPin, type Campaign, type CampaignMap, type Id, type Minutes } from '@shared/campaign'
import type { Edition, MapView } from '@shared/exchange/export'
import { playerEdition } from '@shared/players/edition'
import { rulesOf } from '@shared/rules'
import { foreseen } from '@shared/story/plots'
import { anyLifted } from '@shared/world/fog'
import { extentOf, windowOn } from '@shared/world/maps'
import { siteOfLocation } from '@shared/world/veil'
import { CAPTION_HEIGHT } from './caption'
import { MARGIN, printMap } from './print'
import { DEFAULT_LAYERS, DEFAULT_OPACITY, type MapScene } from './scene'

/** In pixels: enough for the width of a page. */
const LONG_SIDE = 1800
const DENSITY = 2
/** How much of the map's longer side a location's surroundings take up. */
const SURROUNDINGS = 0.5
const SURROUNDINGS_PROPORTIONS = 1.72

const knownOf = byIdentity(playerEdition)

type Framing = Pick<MapScene, 'map' | 'side' | 'selectedId'> &
  Pick<Parameters<typeof printMap>[0], 'extent' | 'paper'>

function around(campaign: Campaign, locationId: Id): Framing | undefined {
  const pin = nearestPin(campaign, locationId)
  const map = campaign.maps.get(pin?.mapId)
  if (!pin || !map) return undefined
  const width = Math.max(...extentOf(map)) * SURROUNDINGS
  return {
    map,
    side: siteOfLocation(campaign, locationId).face,
    selectedId: locationId,
    extent: windowOn(map, pin.at, width, width / SURROUNDINGS_PROPORTIONS),
    paper: [LONG_SIDE, 1200],
  }
}

/** On a sheet of the map's own shape. A very narrow one still needs room for its caption. */
function wholeOf(map: CampaignMap): Framing {
  const scale = LONG_SIDE / Math.max(map.width, map.height)
  const across = Math.round(Math.max(map.width * scale, LONG_SIDE / 2) + 2 * MARGIN * DENSITY)
  const down = Math.round(map.height * scale + (2 * MARGIN + CAPTION_HEIGHT) * DENSITY)
  const paper: Framing['paper'] = map.width >= map.height ? [across, down] : [down, across]
  return { map, side: map.realm ? 'spirit' : 'material', extent: extentOf(map), paper }
}

/**
 * A map for a page of a book, as a PNG; null if the edition shows none of it. Both editions start from the GM's
 * campaign. The players' has fog and revealed pins, and no Veil, zones or spirits.
 */
export async function printPageMap(
  whole: Campaign,
  view: MapView,
  { time, edition }: { time: Minutes; edition: Edition },
): Promise<Uint8Array | null> {
  const gm = edition === 'gm'
  const campaign = gm ? foreseen(whole, time) : knownOf(whole)
  const map = 'mapId' in view ? campaign.maps.get(view.mapId) : undefined
  const framing = 'locationId' in view ? around(campaign, view.locationId) : map && wholeOf(map)
  if (!framing) return null
  const fog = whole.maps.get(framing.map.id)?.fog
  if (!gm && fog && !anyLifted(fog)) return null
  const { extent, paper, ...shown } = framing
  return printMap({
    scene: {
      ...shown,
      campaign,
      rules: rulesOf(campaign),
      time,
      shading: gm && 'locationId' in view ? { kind: 'veil' } : null,
      opacity: DEFAULT_OPACITY,
      layers: { ...DEFAULT_LAYERS, zones: gm, ground: gm, territory: gm, spirits: gm, party: false },
    },
    extent,
    paper,
    density: DENSITY,
    fogged: gm ? undefined : whole,
  })
}
