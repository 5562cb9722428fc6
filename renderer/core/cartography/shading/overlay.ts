import { clamp, range, uniqBy } from 'es-toolkit'
import type { Shade } from '@shared/atlas'
import { colourAlong, cssColour, textColourOn, type Rgb } from '@shared/base/colour'
import { byValue } from '@shared/base/memo'
import { toPixel, type Cells, type Frame } from '@shared/world/maps'
import { createCanvas } from '../canvas'
import { DEFAULT_OPACITY } from '../scene'
import { signOf } from '../textures'
import { packed, type Rgba } from './fill'
import { findRims } from './rims'

/** What reads as the open ground does is left bare, so that the map stays itself however thick the Veil. */
interface Ground {
  shade: Shade
  open: boolean
}

/** Two signs stand in a square of this side, in pixels of the page. */
const PITCH = 26
/** A contour is a dark line between pale or coloured ones, so that it shows on any picture. */
const [LINE, CASING]: [Rgb, Rgb] = [
  [44, 24, 52],
  [255, 248, 232],
]
/** How far from the contour its line and its solid band reach, in pixels of the page. */
const [LINE_REACH, BAND_REACH] = [0.55, 3]
const ROOMY_RIM = 8
/** Opacities, at the usual depth of colour. */
const ALPHA = { line: 0.85, casing: 0.75, band: 0.9, glow: 0.42, sign: 0.62, wash: 0.07 }

/** A contour's colours on one side, by nearness. `rim` is their width. */
function rimColours({ shade, open }: Ground, rim: number, density: number, depth: number): Uint32Array {
  const band = Math.min(BAND_REACH, rim / 2)
  // In a throng of contours, dark lines would drown the colours.
  const roomy = Math.min(1, (rim / ROOMY_RIM) ** 2)
  return packed(
    range(256).map((nearness): Rgba => {
      const away = (1 - nearness / 255) * rim
      const within = (reach: number): number => clamp((reach - away) * density + 0.5, 0, 1)
      const beside = open
        ? ALPHA.casing * within(0.65 * band)
        : Math.max(ALPHA.band * within(band), ALPHA.glow * (nearness / 255) ** 2)
      const line = within(LINE_REACH) * roomy
      const alpha = line * ALPHA.line + (1 - line) * beside
      return [
        ...colourAlong([open ? CASING : shade.rgb, LINE], line),
        255 * alpha * depth * (0.7 + 0.3 * roomy),
      ]
    }),
  )
}

/** Patterns share a canvas, since a worker's first stroke on a new one is slow. */
const squareOf = byValue(2, (side: number) => createCanvas(side, side))

/** A square of the pattern that fills the ground. Each sign is edged against its own colour. */
function patternOf(shade: Shade, side: number, depth: number): Uint32Array {
  const context = squareOf(side)
  context.resetTransform()
  context.clearRect(0, 0, side, side)
  const sign = new Path2D(signOf(shade))
  context.fillStyle = cssColour(shade.rgb)
  context.globalAlpha = ALPHA.wash * depth ** 2
  context.fillRect(0, 0, side, side)
  context.strokeStyle = cssColour(textColourOn(shade.rgb) === '#ffffff' ? CASING : LINE)
  context.lineWidth = 1.2
  for (const at of [side / 4, (3 * side) / 4]) {
    context.setTransform(side / PITCH, 0, 0, side / PITCH, at, at)
    context.globalAlpha = Math.min(1, 0.7 * ALPHA.sign * depth)
    context.stroke(sign)
    context.globalAlpha = Math.min(1, ALPHA.sign * depth)
    context.fill(sign)
  }
  return new Uint32Array(context.getImageData(0, 0, side, side).data.buffer)
}

/** Patterns are kept, since a zoom or a step of time asks for the same ones. */
const keptPattern = byValue(200, (key: string) =>
  patternOf(...(JSON.parse(key) as Parameters<typeof patternOf>)),
)

/** Contours wherever the figure changes, each side glowing in its own colour, and signs on the ground between. */
export function paintOverlay(
  { index }: Cells,
  shades: Shade[],
  openGround: Shade,
  frame: Frame,
  density: number,
  opacity: number,
): ImageData {
  const { width, height } = frame
  const image = new ImageData(width, height)
  const kinds = uniqBy(shades, ({ figure }) => figure).map((shade) => ({
    shade,
    open: shade.figure === openGround.figure,
  }))
  if (kinds.every(({ open }) => open)) return image
  const levelOf = new Map(kinds.map(({ shade }, level) => [shade.figure, level]))
  const levelOfCell = Uint16Array.from(shades, ({ figure }) => levelOf.get(figure) ?? 0)

  const levels = new Uint16Array(index.length)
  for (let pixel = 0; pixel < levels.length; pixel++)
    levels[pixel] = levelOfCell[index[pixel] as number] as number
  const rims = findRims(levels, frame, density)

  const depth = opacity / DEFAULT_OPACITY
  const side = Math.round(PITCH * density)
  const edges = kinds.map((kind) => rimColours(kind, rims.width, density, depth))
  const patterns = kinds.map(({ shade, open }) =>
    open ? new Uint32Array(side ** 2) : keptPattern(JSON.stringify([shade, side, depth])),
  )
  // Counted from the map's corner, so that the signs stay put as the frame moves.
  const [left, top] = toPixel(frame, [0, 0]).map((at) => side - (Math.round(at) % side)) as [number, number]
  const pixels = new Uint32Array(image.data.buffer)
  for (let row = 0, pixel = 0; row < height; row++) {
    const start = ((row + top) % side) * side
    for (let column = 0, across = left % side; column < width; column++, pixel++) {
      const level = levels[pixel] as number
      const edge = (edges[level] as Uint32Array)[rims.nearness[pixel] as number] as number
      const ground = (patterns[level] as Uint32Array)[start + across] as number
      // Alpha is a pixel's highest byte, so the greater is the more opaque.
      pixels[pixel] = edge > ground ? edge : ground
      if (++across === side) across = 0
    }
  }
  return image
}
