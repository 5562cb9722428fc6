import { Room, toPixel, type Frame } from '@shared/atlas'
import type { Point } from '@shared/campaign'
import type { Bounds } from '@shared/geometry'
import type { Side } from '@shared/veil'
import type { Canvas } from '../canvas'
import { labelSize, Sprites, type LabelStyle } from './sprites'

export const boxAround = ([x, y]: Point, width: number, height = width): Bounds => [
  x - width / 2,
  y - height / 2,
  x + width / 2,
  y + height / 2,
]

/** A canvas being marked up, measured in pixels of the page whatever its density. */
export class Sheet {
  readonly frame: Frame
  readonly sprites: Sprites
  readonly room = new Room()

  constructor(
    readonly context: Canvas,
    { extent, width, height }: Frame,
    side: Side,
    density: number,
  ) {
    this.frame = { extent, width: width / density, height: height / density }
    this.sprites = new Sprites(side, density)
  }

  pixel(at: Point): Point {
    return toPixel(this.frame, at)
  }

  holds([x, y]: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.frame.width + margin && y <= this.frame.height + margin
  }

  /**
   * Writes a label where there is room: on the pixel, or with a `gap`, below, beside or above it.
   * Returns its box, unless it was crowded out.
   */
  label(text: string, style: LabelStyle, [x, y]: Point, gap = 0): Bounds | undefined {
    const [width, withHalo] = labelSize(text, style)
    const height = withHalo - 4
    const [beside, under] = [gap + width / 2, gap + height / 2]
    const middles: Point[] = gap
      ? [
          [x, y + under],
          [x + beside, y + 4],
          [x - beside, y + 4],
          [x, y - under - 6],
        ]
      : [
          [x, y],
          [x, y + 2.6 * height],
          [x, y - 2 * height],
        ]
    const boxes = middles.map((middle) => boxAround(middle, width, height))
    const box = this.room.claim(
      boxes.filter(([left, top, right, bottom]) => this.holds([left, top]) && this.holds([right, bottom])),
    )
    if (box)
      this.sprites.stamp(this.context, this.sprites.label(text, style), [
        box[0] + width / 2,
        box[1] + height / 2,
      ])
    return box
  }
}
