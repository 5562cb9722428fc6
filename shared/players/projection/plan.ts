import { clamp } from 'es-toolkit'
import { markersOn, overlaps } from '@shared/world/maps'
import {
  emptyCampaign,
  type Campaign,
  type CampaignMap,
  type ImageRef,
  type Pin,
  type Point,
  type Route,
} from '@shared/campaign'
import {
  inSight,
  mapForPlayers,
  type MapForPlayers,
  playerEdition,
  playerView,
  revealedCells,
  revealedRoutes,
  sigilOf,
  type OpenCells,
} from '@shared/players/edition'
import { anyLifted } from '@shared/world/fog'
import type { Bounds } from '@shared/base/geometry'
import { byIdentity } from '@shared/base/memo'
import type { Sigil } from '@shared/base/sigil'
import { sceneReading } from '@shared/play'
import { veilColour, type Side } from '@shared/world/veil'
import { handoutOf, shownBlocks, type HandoutPage } from './handout'
import type { Projection, ShownBlock } from './messages'
import { framedExtent, framingOf, steeredMap, type Steering } from './steering'

/** A map to be painted for players. */
export interface Chart extends MapForPlayers, OpenCells {
  /** The player edition of this map and the places and lines on it. */
  known: Campaign
  side: Side
  /** The lines to paint under the fog with it. */
  routes: Route[]
  extent: Bounds
  party: Pin | null
}

/** A projection whose pictures are yet to be painted. It stays in the GM's window. */
export interface Plan {
  map: { name: string; description: string; chart: Chart } | null
  being: { name: string; looks: ShownBlock[]; portrait: ImageRef | null; sigil?: Sigil } | null
  note: HandoutPage | null
  veil: Projection['veil']
}

export const NO_PLAN: Plan = { map: null, being: null, note: null, veil: null }

const MOST_PLACES_DESCRIBED = 30

/** Each stands for five points of DC, so that players cannot read the number from it. */
const STIRS = ['torn', 'thin', 'restless', 'faint', 'still'] as const
const BAND = 5

const NOTHING = emptyCampaign({ name: 'Players' })

/** Only the pins and lines are needed, and they stay the same through most edits. */
export const knownPlaces = byIdentity((locations: Campaign['locations']) =>
  byIdentity((routes: Campaign['routes']) =>
    byIdentity((map: CampaignMap) =>
      playerEdition({
        ...NOTHING,
        routes: new Map([...routes].filter(([, { mapId }]) => mapId === map.id)),
        maps: new Map([[map.id, map]]),
        locations: new Map([...locations].filter(([, { pin }]) => pin?.mapId === map.id)),
      }),
    ),
  ),
)

export const sideShown = (map: CampaignMap, { side }: Steering): Side => (map.realm ? 'spirit' : side)

function planMap(campaign: Campaign, steering: Steering): Plan['map'] {
  const map = steeredMap(campaign, steering)
  if (!map?.revealed || !anyLifted(map.fog)) return null
  const known = knownPlaces(campaign.locations)(campaign.routes)(map)
  const side = sideShown(map, steering)
  const extent = framedExtent(map, framingOf(map, steering))
  const framed = ({ at }: { at: Point }): boolean => overlaps(extent, [...at, ...at])
  const marker = campaign.settings.scene.party
  const party = marker?.mapId === map.id && inSight(campaign, marker) && framed(marker) ? marker : null
  const places = markersOn(known.locations, map, side).filter(framed).slice(0, MOST_PLACES_DESCRIBED)
  const shown = [...places.map(({ location }) => location.name), ...(party ? ['the party'] : [])]
  const name = playerView(campaign).tell.name(map.name)
  return {
    name,
    description: `Map of ${name}${shown.length > 0 ? `, showing ${shown.join(', ')}` : ''}`,
    chart: {
      known,
      ...mapForPlayers(campaign, map),
      ...revealedCells(campaign.zones, map, side),
      side,
      routes: revealedRoutes(campaign.routes, map, side),
      extent,
      party,
    },
  }
}

function planBeing(campaign: Campaign, { beingId }: Steering): Plan['being'] {
  const players = playerView(campaign)
  const being = players.get('spirits', beingId) ?? players.get('mortals', beingId)
  if (!being) return null
  const looks = shownBlocks(being.looks, players.tell.names, players.pages)
  const spirit = campaign.spirits.get(beingId)
  return { name: being.name, looks, portrait: being.portrait, sigil: spirit && sigilOf(spirit, campaign) }
}

function hintOfVeil(campaign: Campaign): Projection['veil'] {
  const { value, holy } = sceneReading(campaign)
  const thickest = STIRS.length - 1
  const band = holy ? thickest : clamp(Math.floor(value / BAND), 0, thickest)
  return { stir: STIRS[band] ?? 'still', colour: veilColour(band * BAND) }
}

/** What players are to see: of all that the GM has put on the display, what is revealed. */
export function planProjection(campaign: Campaign, steering: Steering): Plan {
  if (steering.blank) return NO_PLAN
  const handout = handoutOf(campaign, steering)
  return {
    map: planMap(campaign, steering),
    being: planBeing(campaign, steering),
    note: handout && { name: handout.name, blocks: handout.blocks, picture: handout.picture },
    veil: steering.veil ? hintOfVeil(campaign) : null,
  }
}
