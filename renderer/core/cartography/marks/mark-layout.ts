import { TakenSpace, toPixel, type Frame } from '@shared/world/maps'
import type { Point } from '@shared/campaign'
import type { Bounds } from '@shared/base/geometry'
import type { Side } from '@shared/world/veil'
import type { Canvas } from '../canvas'
import { labelWidth, Sprites, type LabelStyle, type Sprite } from './sprites'

/** The height that a label keeps for itself. */
const LINE = 16

export const boxAround = ([x, y]: Point, width: number, height = width): Bounds => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
]

/** Marks being laid out, in pixels of the page whatever the density. Nothing shows until `paintOn`. */
export class MarkLayout {
  readonly frame: Frame
  readonly sprites: Sprites
  readonly space = new TakenSpace()
  readonly #strokes: ((context: Canvas) => void)[] = []

  constructor({ extent, width, height }: Frame, side: Side, density: number) {
    this.frame = { extent, width: width / density, height: height / density }
    this.sprites = new Sprites(side, density)
  }

  /** `stroke` may change the context as it likes. */
  draw(stroke: (context: Canvas) => void): void {
    this.#strokes.push((context) => {
      context.save()
      stroke(context)
      context.restore()
    })
  }

  /** Draws a sprite on whole pixels, so that it stays sharp. */
  stamp({ image, width, height }: Sprite, [x, y]: Point): void {
    const { density } = this.sprites
    const snap = (length: number): number => Math.round(length * density) / density
    this.#strokes.push((context) =>
      context.drawImage(image, snap(x - width / 2), snap(y - height / 2), width, height),
    )
  }

  paintOn(context: Canvas): void {
    context.save()
    context.scale(this.sprites.density, this.sprites.density)
    context.lineCap = 'round'
    for (const stroke of this.#strokes) stroke(context)
    context.restore()
  }

  pixel(at: Point): Point {
    return toPixel(this.frame, at)
  }

  holds([x, y]: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.frame.width + margin && y <= this.frame.height + margin
  }

  /** Writes a label on one of the pixels, or else a little below or above one. Returns its box, if it had room. */
  labelAt(text: string, style: LabelStyle, pixels: Point[]): Bounds | undefined {
    const middles = [0, 2.6 * LINE, -2 * LINE].flatMap((down) => pixels.map(([x, y]): Point => [x, y + down]))
    return this.#write(text, style, middles)
  }

  /** Writes a place's name below, beside or above its pin, if there is room. */
  labelBeside(text: string, [x, y]: Point, gap: number): void {
    const [beside, under] = [gap + labelWidth(text, 'place') / 2, gap + LINE / 2]
    this.#write(text, 'place', [
      [x, y + under],
      [x + beside, y + 4],
      [x - beside, y + 4],
      [x, y - under - 6],
    ])
  }

  #write(text: string, style: LabelStyle, middles: Point[]): Bounds | undefined {
    const width = labelWidth(text, style)
    const box = this.space.claim(
      middles
        .map((middle) => boxAround(middle, width, LINE))
        .filter(([left, top, right, bottom]) => this.holds([left, top]) && this.holds([right, bottom])),
    )
    if (box) this.stamp(this.sprites.label(text, style), [box[0] + width / 2, box[1] + LINE / 2])
    return box
  }
}
