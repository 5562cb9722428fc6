import { changeDpiBlob } from 'changedpi'
import { frameOf, toPixel, unitsPerPixel, type Frame } from '@shared/world/maps'
import type { Campaign, Point } from '@shared/campaign'
import { mapForPlayers, revealedCells, revealedRoutes } from '@shared/players/edition'
import type { Bounds } from '@shared/base/geometry'
import { createCanvas, drawOnce, INKS, PAPER, type Canvas } from './canvas'
import { CAPTION_HEIGHT, paintCaption } from './caption'
import { paintFogged } from './fog'
import { paintMarks } from './marks/marks'
import { loadFonts } from './marks/sprites'
import { openPicture } from './pictures/picture'
import type { MapScene } from './scene'
import { withScriptFonts } from './script-fonts'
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

export const MARGIN = 20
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

async function printSheet(request: PrintRequest): Promise<Uint8Array> {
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

/** A map with its title, legend and scale, as PNG bytes. It needs no view. */
export function printMap(request: PrintRequest): Promise<Uint8Array> {
  const { scene, beyond } = request
  return withScriptFonts(beyond ? [scene, beyond.scene] : [scene], () => printSheet(request))
}
