import type { Projection } from 'ol/proj'
import ImageTile from 'ol/source/ImageTile'
import TileGrid from 'ol/tilegrid/TileGrid'
import type { Picture } from '@renderer/core/cartography'
import { extentOf } from '@shared/world/maps'
import type { CampaignMap } from '@shared/campaign'
import type { Bounds } from '@shared/base/geometry'

const TILE = 512
/** On a screen at least this dense, a tile covers half as much of the page. */
const DENSE_SCREEN = 1.5

/** Tiles of a picture, from its worker. They lie along the picture's own pixels, so none is blurred. */
export function pictureSource(picture: Picture, map: CampaignMap, projection: Projection): ImageTile {
  const tileSize = devicePixelRatio >= DENSE_SCREEN ? TILE / 2 : TILE
  const resolutions = [(map.width / picture.pixelWidth) * (TILE / tileSize)]
  for (let [coarsest = 0] = resolutions; coarsest * tileSize < Math.max(map.width, map.height); coarsest *= 2)
    resolutions.unshift(coarsest * 2)
  const tileGrid = new TileGrid({ extent: extentOf(map), resolutions, tileSize })
  return new ImageTile({
    projection,
    tileGrid,
    tileSize: TILE,
    wrapX: false,
    transition: 0,
    // The sharper level, unless the other is hardly too coarse.
    zDirection: (resolution, coarser) => (resolution > coarser * 0.85 ? 1 : -1),
    loader: (z, x, y) =>
      picture.paint({ extent: tileGrid.getTileCoordExtent([z, x, y]) as Bounds, width: TILE, height: TILE }),
  })
}
