import { identity, range } from 'es-toolkit'
import type { Point } from '@shared/campaign'
import { anywhere, chanceOf, SHEET, type Chance, type Disc, type Plan } from '@shared/world/terrain'
import { circlePath } from '../../canvas'
import { wash, type Pen } from '../pen'

type Paint = string | CanvasGradient

export const hsl = (hue: number, saturation: number, lightness: number, alpha = 1): string =>
  `hsla(${Math.round(hue + 360) % 360}, ${Math.round(saturation)}%, ${Math.round(lightness)}%, ${alpha.toFixed(3)})`

/** Adds a line through the points to a path. */
export function through(points: Point[], path = new Path2D()): Path2D {
  points.forEach((point, index) => (index ? path.lineTo(...point) : path.moveTo(...point)))
  return path
}

export function outline(points: Point[], path = new Path2D()): Path2D {
  through(points, path).closePath()
  return path
}

const withStops = (gradient: CanvasGradient, colours: string[]): CanvasGradient => {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour))
  return gradient
}

/** Paints on a realm's sheet. Light is made of gradients, since a blur is too slow at the sharpest size. */
export class Brush {
  constructor(
    readonly context: Pen['context'],
    readonly chance: Chance,
  ) {}

  fill(path: Path2D | string, paint: Paint): void {
    this.context.fillStyle = paint
    this.context.fill(typeof path === 'string' ? new Path2D(path) : path)
  }

  stroke(path: Path2D | string, paint: Paint, weight: number): void {
    this.context.strokeStyle = paint
    this.context.lineWidth = weight
    this.context.stroke(typeof path === 'string' ? new Path2D(path) : path)
  }

  dot(at: Point, radius: number, paint: Paint): void {
    this.fill(circlePath(at, radius), paint)
  }

  fade(from: Point, to: Point, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(...from, ...to), colours)
  }

  rays({ at, radius }: Disc, ...colours: string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(...at, 0, ...at, radius), colours)
  }

  glow(disc: Disc, hue: number, strength: number, lightness = 62): void {
    const colours = [1, 0.5, 0.16, 0].map((share) => hsl(hue, 90, lightness, strength * share))
    this.dot(disc.at, disc.radius, this.rays(disc, ...colours))
  }

  /** Covers the sheet with soft colour. */
  wash(colourAt: (at: Point) => [number, number, number, number]): void {
    const cell = 5
    const pen = { ...SHEET, context: this.context, place: identity }
    wash(pen, SHEET.width / cell, SHEET.height / cell, (x, y) => colourAt([x * cell, y * cell]))
  }

  /** Billows of about this size, from −1 to 1. */
  cloud([x, y]: Point, size: number): number {
    const { noise } = this.chance
    const swirl = 0.3 * noise(x / size + 40, y / size)
    let sum = 0
    for (let octave = 1; octave <= 8; octave *= 2)
      sum += (0.55 / octave) * noise((x / size + swirl) * octave, (y / size - swirl) * octave)
    return sum
  }

  /** Draws around a point, larger by `size` and turned by `angle`. */
  at(point: Point, size: number, draw: () => void, angle = 0): void {
    this.context.save()
    this.context.translate(...point)
    this.context.rotate(angle)
    this.context.scale(size, size)
    draw()
    this.context.restore()
  }

  inside(path: Path2D, draw: () => void): void {
    this.context.save()
    this.context.clip(path)
    draw()
    this.context.restore()
  }

  /** Draws in each corner of the sheet, as if it were the top left. */
  inCorners(draw: () => void): void {
    for (const [right, low] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ] as const) {
      this.context.save()
      this.context.transform(1 - 2 * right, 0, 0, 1 - 2 * low, right * SHEET.width, low * SHEET.height)
      draw()
      this.context.restore()
    }
  }

  /** A line around the sheet. */
  rule(inset: number, paint: Paint, weight: number): void {
    this.stroke(`M${inset} ${inset}H${SHEET.width - inset}V${SHEET.height - inset}H${inset}Z`, paint, weight)
  }

  specks(count: number, hue: number, lowest = SHEET.height): void {
    const { within } = this.chance
    for (const at of range(count).map(() => anywhere(this.chance)))
      if (at[1] < lowest)
        this.dot(at, 0.25 + within(0, 1) ** 5, hsl(hue + within(-30, 30), 70, 88, within(0.2, 0.9)))
  }
}

export const realmPainter =
  (paint: (brush: Brush, seed: string) => void) =>
  ({ context, width, height }: Pen, { seed }: Plan): void => {
    context.save()
    context.scale(width / SHEET.width, height / SHEET.height)
    paint(new Brush(context, chanceOf(`${seed}/paint`)), seed)
    context.restore()
  }
