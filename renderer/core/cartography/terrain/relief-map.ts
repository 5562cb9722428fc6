import { clamp, sortBy } from 'es-toolkit'
import { createNoise2D } from 'simplex-noise'
import type { Point, Polygons, RegionsBackground } from '@shared/campaign'
import { fraction, seeded } from '@shared/base/dice'
import { between } from '@shared/base/geometry'
import type { Landmark } from '@shared/world/terrain'
import { createCanvas, polygonsPath } from '../canvas'
import { paintLandmarks } from './landmarks'
import { agePaper } from './parchment'
import { PARCHMENT, wash, type Pen } from './pen'

type Regions = RegionsBackground['regions']
type Relief = NonNullable<RegionsBackground['relief']>
/** At a point of the pen's. */
type Field = (x: number, y: number) => number

/** Heights, on Azgaar's scale of 0 to 100. */
const [SHORE, HILLS, MOUNTAINS, SNOW] = [20, 48, 66, 82]
const [SHALLOWS, DEEPS, PAPER, ROCK, ICE] = [
  [176, 208, 212],
  [122, 166, 190],
  [236, 224, 182],
  [196, 172, 132],
  [250, 244, 226],
] as const
/** The spirit face takes anything with less red over blue than this for water. */
const LAND_WARMTH = 36
const COVERS: [RegExp, Landmark['ground']][] = [
  [/forest|taiga/i, 'forest'],
  [/wetland/i, 'marsh'],
  [/grass|savanna|tundra/i, 'plains'],
]

const mixed = (from: readonly number[], to: readonly number[], share: number): number[] =>
  from.map((value, channel) => value + ((to[channel] ?? 0) - value) * clamp(share, 0, 1))

/** Rounds every corner, by a curve from the middle of one edge to the middle of the next. */
function roundedPath(polygons: Polygons, place: Pen['place']): Path2D {
  const path = new Path2D()
  for (const ring of polygons.flat()) {
    const corners = ring.map(place)
    const after = (index: number): Point =>
      between(corners[index] as Point, corners[(index + 1) % corners.length] as Point, 0.5)
    path.moveTo(...after(corners.length - 1))
    corners.forEach((corner, index) => path.quadraticCurveTo(...corner, ...after(index)))
    path.closePath()
  }
  return path
}

/** A quadratic spline over the heights, so that slopes have no creases. */
function heightField({ width, height }: Pen, { columns, heights }: Relief): Field {
  const rows = Math.ceil(heights.length / columns)
  const blend = (at: number, valueAt: (index: number) => number): number => {
    const [index, part] = [Math.floor(at), at % 1]
    const [before, after] = [(1 - part) ** 2 / 2, part ** 2 / 2]
    return valueAt(index - 1) * before + valueAt(index) * (1 - before - after) + valueAt(index + 1) * after
  }
  return (x, y) =>
    blend((y / height) * rows, (row) =>
      blend(
        (x / width) * columns,
        (column) => heights[clamp(row, 0, rows - 1) * columns + clamp(column, 0, columns - 1)] ?? SHORE,
      ),
    )
}

/** The regions in these colours, as one RGBA pixel to each unit of the pen. Each spreads a little out to sea. */
function regionPixels(pen: Pen, regions: Regions, colours: string[], blur: number): Uint8ClampedArray {
  const sharp = createCanvas(pen.width, pen.height)
  const paths = regions.map(({ polygons }) => polygonsPath(polygons, pen.place))
  sharp.lineWidth = 2 + blur * 4
  for (const pass of ['stroke', 'fill'])
    paths.forEach((path, index) => {
      sharp.fillStyle = sharp.strokeStyle = colours[index] ?? ''
      if (pass === 'stroke') sharp.stroke(path)
      else sharp.fill(path, 'evenodd')
    })
  const soft = createCanvas(pen.width, pen.height)
  soft.filter = `blur(${blur}px)`
  soft.drawImage(sharp.canvas, 0, 0)
  return soft.getImageData(0, 0, soft.canvas.width, soft.canvas.height).data
}

function paintSea(pen: Pen, coast: Path2D, heightAt: Field): void {
  const { context } = pen
  wash(pen, Math.ceil(pen.width / 4), Math.ceil(pen.height / 4), (x, y) => {
    const [red = 0, green = 0, blue = 0] = mixed(SHALLOWS, DEEPS, 1.15 - heightAt(x * 4, y * 4) / SHORE)
    return [red, green, blue, 255]
  })
  context.strokeStyle = 'rgb(214 234 228 / 21%)'
  for (const reach of [13, 7, 3]) {
    context.lineWidth = reach
    context.stroke(coast)
  }
}

/** The biomes' colours, paling to rock and snow with height, and lit from the north-west. */
function paintGround(pen: Pen, regions: Regions, heightAt: Field, cell: number): void {
  const [columns, rows] = [Math.ceil(pen.width), Math.ceil(pen.height)]
  const colours = regions.map(({ colour }) => colour)
  const biomes = regionPixels(pen, regions, colours, cell * 0.3)
  const random = seeded('relief')
  const noise = createNoise2D(() => fraction(random))
  const grain = Math.min(cell, 10)
  const surface = Float32Array.from({ length: columns * rows }, (_, index) => {
    if (!biomes[index * 4 + 3]) return SHORE
    const [x, y] = [index % columns, Math.floor(index / columns)]
    const height = Math.max(SHORE, heightAt(x, y))
    const ridges = -Math.abs(noise(x / grain / 2.4, y / grain / 2.4)) + noise(x / grain, y / grain) * 0.22
    return height + ridges * (0.5 + (height - SHORE) * 0.13)
  })
  wash(pen, columns, rows, (x, y) => {
    const index = y * columns + x
    if (!biomes[index * 4 + 3]) return [...PAPER, 255]
    const height = surface[index] ?? SHORE
    const slope = height - (x > 0 && y > 0 ? (surface[index - columns - 1] ?? height) : height)
    const light = 1 + clamp(slope * grain * 0.011, -0.24, 0.14)
    const biome = mixed(PAPER, [...biomes.subarray(index * 4, index * 4 + 3)], 0.33)
    const ground = mixed(mixed(biome, ROCK, (height - 40) / 36), ICE, (height - SNOW + 8) / 16)
    const [red = 0, green = 0, blue = 0] = ground.map((value) => value * light)
    return [red, green, Math.min(blue, red - LAND_WARMTH), 255]
  })
}

/** Peaks, hills, trees and tufts, from the far side of the map to the near. */
function paintCover(pen: Pen, regions: Regions, heightAt: Field, cell: number): void {
  const size = clamp(cell / 24, 0.3, 0.6)
  // Each kind of cover is marked in a channel of its own, and all land is opaque.
  const marks = regions.map(
    ({ biome }) => `rgb(${COVERS.map(([pattern]) => (pattern.test(biome) ? 255 : 0)).join(' ')})`,
  )
  const covers = regionPixels(pen, regions, marks, 0)
  const random = seeded('cover')
  const noise = createNoise2D(() => fraction(random))
  const channelAt = (x: number, y: number, channel: number): number =>
    covers[(Math.floor(y) * Math.ceil(pen.width) + Math.floor(x)) * 4 + channel] ?? 0
  const isCovered = (x: number, y: number, ground: Landmark['ground']): boolean =>
    heightAt(x, y) < HILLS &&
    channelAt(
      x,
      y,
      COVERS.findIndex(([, each]) => each === ground),
    ) > 200
  const scatter: [Landmark['ground'], number, (x: number, y: number) => boolean][] = [
    ['mountains', 22, (x, y) => heightAt(x, y) >= MOUNTAINS],
    ['hills', 21, (x, y) => heightAt(x, y) >= HILLS && heightAt(x, y) < MOUNTAINS - 3],
    ['forest', 9, (x, y) => isCovered(x, y, 'forest') && noise(x / size / 70, y / size / 70) > 0.12],
    ['marsh', 17, (x, y) => isCovered(x, y, 'marsh')],
    ['plains', 26, (x, y) => isCovered(x, y, 'plains')],
  ]
  const landmarks: Landmark[] = []
  const margin = 2 + size * 7
  for (const [ground, gap, suits] of scatter)
    for (let row = 0; row * gap * size < pen.height; row++)
      for (let column = (row % 2) / 2; column * gap * size < pen.width; column++) {
        const [x, y] = [column, row].map((step) => (step + fraction(random) * 0.7) * gap * size) as Point
        const isInland = [-margin, margin].every(
          (step) => channelAt(x + step, y, 3) && channelAt(x, y + step, 3),
        )
        if (isInland && suits(x, y))
          landmarks.push({ ground, at: [x / size, y / size], variation: fraction(random) })
      }
  pen.context.save()
  pen.context.scale(size, size)
  pen.context.globalAlpha = 0.8
  paintLandmarks({ ...pen, place: (at) => at }, sortBy(landmarks, [({ at }) => at[1]]))
  pen.context.restore()
}

/** Regions with heights: a shaded map with smooth coasts and lakes. */
export function paintReliefMap(pen: Pen, regions: Regions, relief: Relief): void {
  const { context } = pen
  const coast = roundedPath(relief.coast, pen.place)
  const heightAt = heightField(pen, relief)
  const cell = Math.min(pen.width / relief.columns, 24)
  paintSea(pen, coast, heightAt)
  context.save()
  context.clip(coast, 'evenodd')
  paintGround(pen, regions, heightAt, cell)
  context.restore()
  context.strokeStyle = PARCHMENT.line
  context.lineWidth = 0.55
  context.stroke(coast)
  paintCover(pen, regions, heightAt, cell)
  agePaper(pen, '')
}
