import { createNoise2D } from 'simplex-noise'
import { unitsPerPixel, widen, type Frame } from '@shared/world/maps'
import type { CampaignMap } from '@shared/campaign'
import { fraction, seeded } from '@shared/base/dice'
import { toPolygons, type Bounds } from '@shared/base/geometry'
import type { MapForPlayers } from '@shared/players/edition'
import { clearness } from '@shared/world/fog'
import type { Rgb } from '@shared/base/colour'
import { circlePath, createCanvas, drawOnce, polygonsPath, type Canvas } from './canvas'
import { hasCells, paintGrid, type GriddedFace } from './grid/grid'
import { openPicture } from './pictures/picture'
import { isRecoloured } from './pictures/recoloured'
import { paintRoutes, type LinedFace } from './routes/lines'
import { spiritFaceOf } from './terrain/spirit-face'

/** The fog is worked out on a grid this many pixels wide. */
const CELL = 4
/** How many pixels the spirit face's glow can carry a colour from under the fog. */
const BLEED = 20
/** The soft edge, in cells, where the mist is thinnest and thickest. */
const FADE = { least: 2, most: 16 }
/** How far a stroke of cells reaches beyond them, in pixels. */
const SEAM = 1
/** The size of a billow of mist, in cells. */
const BILLOW = 110

/** The colours of mist in its hollows and on its crests. */
const MISTS = {
  material: [
    [10, 14, 23],
    [58, 68, 86],
  ],
  spirit: [
    [5, 4, 14],
    [46, 36, 78],
  ],
  paper: [
    [219, 212, 196],
    [250, 246, 235],
  ],
} satisfies Record<string, [Rgb, Rgb]>

/** Makes an empty canvas opaque wherever the map is fogged, and leaves it clear elsewhere. */
export function paintFogShape(context: Canvas, map: CampaignMap, frame: Frame, colour: string): void {
  const [left, bottom, right, top] = frame.extent
  const [across, down] = [frame.width / (right - left), frame.height / (top - bottom)]
  context.save()
  context.setTransform(across, 0, 0, -down, -left * across, top * down)
  context.fillStyle = context.strokeStyle = colour
  context.lineJoin = context.lineCap = 'round'
  if (!map.fog.lifted) context.fillRect(0, 0, map.width, map.height)
  for (const stroke of map.fog.strokes) {
    context.globalCompositeOperation = stroke.lifts ? 'destination-out' : 'source-over'
    if ('runs' in stroke) {
      const outline = polygonsPath(toPolygons(stroke), (corner) => corner)
      context.fill(outline)
      // Cells swept at different times would leave a seam between them.
      context.lineWidth = (2 * SEAM) / down
      context.stroke(outline)
      continue
    }
    const { lifts, radius, path } = stroke
    // However far out the view, something hidden never slips between pixels.
    const reach = lifts ? radius : Math.max(radius, 1 / down)
    context.lineWidth = 2 * reach
    context.beginPath()
    for (const [x, y] of path) context.lineTo(x, y)
    context.stroke()
    // A canvas draws nothing for a line of no length.
    if (path[0]) context.fill(circlePath(path[0], reach))
  }
  context.restore()
}

/** Gives an eraser of what lies under the fog, or within `margin` pixels of it, that leaves a sharp edge. */
function sharpEraser(map: CampaignMap, frame: Frame, margin: number): (layer: Canvas) => void {
  const [width, height] = [frame.width + 2 * margin, frame.height + 2 * margin]
  const fog = createCanvas(width, height)
  paintFogShape(
    fog,
    map,
    { extent: widen(frame.extent, margin * unitsPerPixel(frame)), width, height },
    'black',
  )
  for (let reach = 0; reach < margin; reach = 2 * reach + 1) {
    const step = Math.min(reach + 1, margin - reach)
    for (const by of [step, -step]) {
      fog.drawImage(fog.canvas, by, 0)
      fog.drawImage(fog.canvas, 0, by)
    }
  }
  return (layer) => {
    layer.globalCompositeOperation = 'destination-out'
    layer.drawImage(fog.canvas, -margin, -margin)
    layer.globalCompositeOperation = 'source-over'
  }
}

const random = seeded('mist')
const noise = createNoise2D(() => fraction(random))

/** The thickness of the mist in each cell, from 0 to 1. It owes nothing to the map, and moves with it. */
function billowsIn(grid: Frame): Float32Array {
  const [left, top] = [grid.extent[0] / unitsPerPixel(grid), -grid.extent[3] / unitsPerPixel(grid)]
  return new Float32Array(grid.width * grid.height).map((_, cell) => {
    const x = (left + (cell % grid.width)) / BILLOW / 1.6
    const y = (top + Math.floor(cell / grid.width)) / BILLOW
    const swirl = 0.22 * noise(x * 1.7 + 40, y * 1.7)
    let thickness = 0.5
    for (let octave = 1; octave <= 16; octave *= 2)
      thickness += (0.25 / octave) * noise((x + swirl) * octave, (y - swirl) * octave)
    return thickness
  })
}

/**
 * Draws one face of a map as players may see it, with mist over the fog and off the map's edges.
 * Nothing that is drawn depends on what lies under the fog.
 */
export async function paintFogged(
  context: Canvas,
  face: LinedFace & GriddedFace & MapForPlayers,
  frame: Frame,
  density: number,
  mist: keyof typeof MISTS = face.side,
): Promise<void> {
  const { map, side, routes, glimpse } = face
  const picture = openPicture(map, side)
  const margin = (BLEED + picture.smear(frame)) / CELL + 1
  // Fog just out of the frame reaches into it.
  const border = Math.ceil(Math.min(margin, frame.width / CELL) + FADE.most) * CELL
  const [width, height] = [frame.width + 2 * border, frame.height + 2 * border]
  const grid: Frame = {
    extent: widen(frame.extent, border * unitsPerPixel(frame)),
    width: Math.ceil(width / CELL),
    height: Math.ceil(height / CELL),
  }

  const cells = createCanvas(grid.width, grid.height)
  const image = cells.createImageData(grid.width, grid.height)
  const billows = billowsIn(grid)
  const stretchOver = (target: Canvas): void => {
    cells.putImageData(image, 0, 0)
    target.drawImage(cells.canvas, -border, -border, width, height)
  }
  const eraseFogged = (layer: Canvas, fogged: CampaignMap, extent: Bounds): void => {
    cells.clearRect(0, 0, grid.width, grid.height)
    paintFogShape(cells, fogged, { ...grid, extent }, 'black')
    const shape = cells.getImageData(0, 0, grid.width, grid.height).data
    const clear = clearness(
      Array.from(billows, (_, cell) => shape[4 * cell + 3] !== 0),
      grid.width,
      margin,
      (cell) => FADE.least + (FADE.most - FADE.least) * (billows[cell] ?? 0),
    )
    clear.forEach((share, cell) => (image.data[4 * cell + 3] = 255 * share))
    layer.globalCompositeOperation = 'destination-in'
    stretchOver(layer)
  }

  // A soft edge would swallow a small cell.
  const eraseSharply = map.fog.strokes.some((stroke) => 'runs' in stroke)
    ? sharpEraser(map, frame, Math.ceil(Math.min(picture.smear(frame), frame.width)) + SEAM)
    : undefined

  const ground = createCanvas(frame.width, frame.height)
  if (eraseSharply && side === 'spirit' && isRecoloured(map)) {
    // Recoloured only once the fogged ground is gone, so that none of it can glow across the edge.
    drawOnce(ground, await openPicture(map, 'material').paint(frame))
    eraseSharply(ground)
    drawOnce(ground, spiritFaceOf(ground.canvas))
  } else drawOnce(ground, await picture.paint(frame))
  if (glimpse) {
    const reflection = createCanvas(frame.width, frame.height)
    drawOnce(reflection, await openPicture(glimpse.mirror, side).paint(frame))
    const [left, bottom, right, top] = grid.extent
    eraseFogged(reflection, glimpse.original, [map.width - left, bottom, map.width - right, top])
    ground.drawImage(reflection.canvas, 0, 0)
  }
  if (hasCells(face)) ground.drawImage(paintGrid(face, frame, density), 0, 0)
  if (routes.length > 0) ground.drawImage(paintRoutes(face, frame, density), 0, 0)
  if (eraseSharply) eraseSharply(ground)
  else eraseFogged(ground, map, grid.extent)

  const [hollow, crest] = MISTS[mist]
  billows.forEach((thickness, cell) => {
    for (const channel of [0, 1, 2] as const)
      image.data[4 * cell + channel] = hollow[channel] + (crest[channel] - hollow[channel]) * thickness ** 2
    image.data[4 * cell + 3] = 255
  })
  stretchOver(context)
  context.drawImage(ground.canvas, 0, 0)
}
