import { mapValues } from 'es-toolkit'
import { isSecretPicture } from '@shared/base/secrets'
import { fittedName } from '@shared/base/secrets/cuts'
import { groupBy } from '@shared/base/group-by'
import {
  firstIdOf,
  LOCATION_ICONS,
  NOUNS,
  type Campaign,
  type CampaignMap,
  type Id,
  type ImageRef,
  type InputOf,
  type LocationIcon,
  type Pin,
  type Point,
} from '@shared/campaign'
import type { Target } from '@shared/world/prose'
import { quoted, squash } from '../../clean-text'
import { fingerprint } from '../plan/fingerprint'
import type { LatLong, LeafletBlock, Marker } from './leaflet'
import { MARKER_ID, withPlaceIds, type MarkedPlace, type MarkedPlaces } from './marker-ids'
import { stemOf } from './paths'

/** A map that a page draws, or a place that only a marker on it names. */
export type Drawn =
  { table: 'maps'; values: InputOf<'maps'> } | { table: 'locations'; values: InputOf<'locations'> }

export interface MapSurroundings {
  picture(target: string): ImageRef | undefined
  /** The page that a marker links to. */
  page(target: string): Target | undefined
  report(message: string): void
}

type Scale = NonNullable<CampaignMap['scale']>

const UNITS: [spelling: RegExp, unit: Scale['unit'], metres: number][] = [
  [/^(?:m|met(?:er|re)s?)$/, 'm', 1],
  [/^(?:km|kilomet(?:er|re)s?)$/, 'km', 1000],
  [/^(?:ft|feet|foot)$/, 'ft', 0.3048],
  [/^(?:mi|miles?)$/, 'mi', 1609.344],
]

/** The picture's bottom left corner and its size, in latitude and longitude. */
function extentOf(
  { bounds, maxZoom }: LeafletBlock,
  { width, height }: ImageRef,
): { corner: LatLong; size: LatLong } {
  // Without bounds, the plug-in hangs the picture from 0, 0, at its own size one zoom short of the closest.
  const pixel = 2 ** (1 - maxZoom)
  const [[lat, long], [otherLat, otherLong]] = bounds ?? [
    [0, 0],
    [-height * pixel, width * pixel],
  ]
  return {
    corner: [Math.min(lat, otherLat), Math.min(long, otherLong)],
    size: [Math.abs(lat - otherLat), Math.abs(long - otherLong)],
  }
}

const iconOf = ({ type }: Marker): LocationIcon | undefined =>
  LOCATION_ICONS.find((icon) => icon === squash(type))

/** Turns `leaflet` blocks into maps and pins. */
export class MapMaker {
  /** For the pages that are places. */
  readonly pins = new Map<Id, { pin: Pin; icon?: LocationIcon }>()
  /** The places that markers have made, by their maps. */
  readonly #marked: Record<keyof MarkedPlaces, Map<Id | undefined, MarkedPlace[]>>

  constructor(
    private readonly campaign: Campaign,
    private readonly pageIds: ReadonlySet<Id>,
    drawnBefore: Drawn[],
  ) {
    const before = drawnBefore.flatMap(({ table, values }) => (table === 'locations' ? values : []))
    const byMap = (places: MarkedPlace[]): Map<Id | undefined, MarkedPlace[]> =>
      groupBy(
        places.filter(({ id }) => id.startsWith(MARKER_ID)),
        ({ pin }) => pin?.mapId,
      )
    this.#marked = { last: byMap(before), here: byMap([...campaign.locations.values()]) }
  }

  /** `index` counts the page's blocks from 0. */
  draw(owner: Target, block: LeafletBlock, index: number, around: MapSurroundings): Drawn[] {
    const image = around.picture(block.image)
    if (!image) {
      const why = block.image
        ? `The picture ${quoted(block.image)} is not in the vault`
        : 'Its Leaflet map has no picture'
      around.report(`${why}, so no map is made.`)
      return []
    }
    const { corner, size } = extentOf(block, image)
    const mapId = `map-${fingerprint([firstIdOf(owner.id), block.id || index])}`
    // A map keeps its size when its picture changes, so that nothing on it moves.
    const { width, height } = this.campaign.maps.get(mapId) ?? image
    const [, unit, metres = 0] = UNITS.find(([spelling]) => spelling.test(squash(block.unit))) ?? []
    const metresPerUnit = (metres * block.scale * size[1]) / width
    const isPlace = owner.table === 'locations'
    const name = isPlace || /\bmaps?\b/i.test(owner.name) ? owner.name : `${owner.name} map`
    const map: InputOf<'maps'> = {
      id: mapId,
      name: fittedName(index > 0 ? `${name} ${index + 1}` : name),
      width,
      height,
      background: { kind: 'image', image },
      ...(isSecretPicture(block.image) && { revealed: false }),
      ...(unit && metresPerUnit > 0 && Number.isFinite(metresPerUnit) && { scale: { unit, metresPerUnit } }),
      ...(isPlace && index === 0 && { locationId: owner.id }),
    }
    const markers = block.markers.flatMap((marker) => {
      const [lat, long] = marker.at
      const at: Point = [((long - corner[1]) / size[1]) * width, ((lat - corner[0]) / size[0]) * height]
      const link = marker.link || marker.description
      const page = link ? around.page(link) : undefined
      const label = marker.description || page?.name || stemOf(marker.link) || 'Marker'
      if (!(at[0] >= 0 && at[0] <= width && at[1] >= 0 && at[1] <= height)) {
        around.report(`The marker ${quoted(label)} lies off its map, and is not pinned.`)
        return []
      }
      const isBeing = page?.table === 'mortals' || page?.table === 'spirits'
      if (isBeing && (!marker.description || around.page(label)?.id === page.id)) {
        around.report(
          `The marker ${quoted(label)} is a ${NOUNS[page.table]} and not a place, so it is not pinned.`,
        )
        return []
      }
      return { name: fittedName(label), at, link, page, icon: iconOf(marker) }
    })
    const known = mapValues(this.#marked, (places) => places.get(mapId) ?? [])
    const places = withPlaceIds({ id: mapId, width }, markers, known).flatMap(
      ({ id, name, at, link, page, icon }): Drawn[] => {
        const pinned = { pin: { mapId, at }, ...(icon && { icon }) }
        const isUnpinned = page?.table === 'locations' && page.id !== owner.id && !this.pins.has(page.id)
        // The marker's own place may since have been given a page.
        const placeId = this.pageIds.has(id) ? id : isUnpinned && page.id
        if (placeId) {
          this.pins.set(placeId, pinned)
          return []
        }
        // A place has one pin, so any other marker is a place of its own, which links to the marker's page.
        const notes = page ? `[[${link}]]` : ''
        return [{ table: 'locations', values: { id, name, notes, ...pinned } }]
      },
    )
    return [{ table: 'maps', values: map }, ...places]
  }
}
