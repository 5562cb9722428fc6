import { changeDpiBlob } from 'changedpi'
import { extentOf, frameOf, toPixel, unitsPerPixel, windowOn, type Frame } from '@shared/world/maps'
import { nearestPin, type Campaign, type Id, type Minutes, type Point } from '@shared/campaign'
import { mapForPlayers, playerEdition, revealedCells, revealedRoutes } from '@shared/players/edition'
import type { Bounds } from '@shared/base/geometry'
import { foreseen } from '@shared/story/plots'
import { rulesOf } from '@shared/rules'
import { siteOfLocation } from '@shared/world/veil'
import { createCanvas, drawOnce, INKS, PAPER, type Canvas } from './canvas'
import { CAPTION_HEIGHT, paintCaption } from './caption'
import { paintFogged } from './fog'
import { paintMarks } from './marks/marks'
import { loadFonts } from './marks/sprites'
import { openPicture } from './pictures/picture'
import { DEFAULT_LAYERS, DEFAULT_OPACITY, type MapScene } from './scene'
import { paintShading } from './shading/shading'

/** Where the spirit face shows over the material one, in map units. */
export type Opening = { kind: 'swipe'; x: number } | { kind: 'lens'; center: Point; radius: number }

interface PrintRequest {
  scene: MapScene
  extent: Bounds
  /** The sheet in pixels, longer side first. It is turned to suit the extent. */
  paper: [long: number, short: number]
  /** Pixels to one of the screen, which sets the size of pins and lettering. */
  density: number
  beyond?: { scene: MapScene; opening: Opening }
  /** Prints for players: the GM's campaign, whose picture and revealed lines are drawn under the fog. */
  fogged?: Campaign
}

/** Every PNG says so, or it would print at the 72 or 96 of a screen. */
export const PIXELS_PER_INCH = 300

const MARGIN = 20
const NARROWEST_CAPTION = 720

async function paintFace(
  context: Canvas,
  frame: Frame,
  { scene, density, fogged }: PrintRequest,
): Promise<void> {
  const { side, layers } = scene
  const map = fogged?.maps.get(scene.map.id)
  if (fogged && map) {
    const routes = layers.routes ? revealedRoutes(fogged.routes, map, side) : []
    const cells = layers.grid ? revealedCells(fogged.zones, map, side) : { grid: null, ground: [] }
    await paintFogged(
      context,
      { ...mapForPlayers(fogged, map), side, routes, ...cells },
      frame,
      density,
      'paper',
    )
  } else {
    const picture = openPicture(scene.map, scene.side)
    for (const layer of await Promise.all([picture.paint(frame), paintShading(scene, frame, density)]))
      drawOnce(context, layer)
  }
  paintMarks(context, scene, frame, density)
}

function outlineOf(opening: Opening, frame: Frame): Path2D {
  const path = new Path2D()
  if (opening.kind === 'swipe') path.rect(toPixel(frame, [opening.x, 0])[0], 0, frame.width, frame.height)
  else path.arc(...toPixel(frame, opening.center), opening.radius / unitsPerPixel(frame), 0, 2 * Math.PI)
  return path
}

/** A map with its title, legend and scale, as PNG bytes. It needs no view. */
export async function printMap(request: PrintRequest): Promise<Uint8Array> {
  const { scene, extent, paper, density, beyond } = request
  const [across, up] = [extent[2] - extent[0], extent[3] - extent[1]]
  const [width, height] = across >= up ? paper : [paper[1], paper[0]]
  const [margin, caption] = [Math.round(MARGIN * density), Math.round(CAPTION_HEIGHT * density)]
  const scale = Math.min((width - 2 * margin) / across, (height - 2 * margin - caption) / up)
  const frame = frameOf(extent, Math.max(across, up) * scale)
  const left = Math.round((width - frame.width) / 2)
  const top = Math.round((height - frame.height - caption) / 2)

  await loadFonts()
  const map = createCanvas(frame.width, frame.height)
  await paintFace(map, frame, request)
  if (beyond) {
    map.clip(outlineOf(beyond.opening, frame))
    await paintFace(map, frame, { ...request, scene: beyond.scene })
  }

  const page = createCanvas(width, height)
  page.fillStyle = PAPER
  page.fillRect(0, 0, width, height)
  page.drawImage(map.canvas, left, top)
  page.strokeStyle = INKS.material.line
  page.lineWidth = density
  page.strokeRect(left, top, frame.width, frame.height)
  // The caption lines up with the map, unless the map is too narrow to hold it.
  const indent = frame.width >= NARROWEST_CAPTION * density ? left : margin
  page.setTransform(density, 0, 0, density, indent, top + frame.height)
  paintCaption(page, scene, (width - 2 * indent) / density, density / scale)
  const png = await changeDpiBlob(await page.canvas.convertToBlob(), PIXELS_PER_INCH)
  return new Uint8Array(await png.arrayBuffer())
}

/** How much of the map's longer side a location's surroundings take up. */
const SURROUNDINGS = 0.5
const PACKET_PAPER: PrintRequest['paper'] = [1800, 1200]
const PACKET_PROPORTIONS = 1.72

/**
 * The map around a location as a PNG of 1,800 × 1,200 pixels; null if it is on no map. Both editions
 * start from the GM's campaign. The players' has fog and revealed pins, and no Veil, zones or spirits.
 */
export async function printMapAround(
  whole: Campaign,
  locationId: Id,
  { time = whole.settings.clock, edition = 'gm' }: { time?: Minutes; edition?: 'gm' | 'player' } = {},
): Promise<Uint8Array | null> {
  const veil = edition === 'gm'
  const campaign = veil ? foreseen(whole, time) : playerEdition(whole)
  const pin = nearestPin(campaign, locationId)
  const map = campaign.maps.get(pin?.mapId)
  if (!pin || !map) return null
  const width = Math.max(...extentOf(map)) * SURROUNDINGS
  return printMap({
    scene: {
      campaign,
      rules: rulesOf(campaign),
      map,
      side: siteOfLocation(campaign, locationId).face,
      time,
      shading: veil ? { kind: 'veil' } : null,
      opacity: DEFAULT_OPACITY,
      layers: { ...DEFAULT_LAYERS, zones: veil, ground: veil, territory: veil, spirits: veil, party: false },
      selectedId: locationId,
    },
    extent: windowOn(map, pin.at, width, width / PACKET_PROPORTIONS),
    paper: PACKET_PAPER,
    density: 2,
    fogged: veil ? undefined : whole,
  })
}
