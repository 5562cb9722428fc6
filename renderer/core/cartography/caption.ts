import { scaleBar, type ScaleBar } from '@shared/world/maps'
import { cssColour, textColourOn } from '@shared/base/colour'
import { legendOf, type Shading } from '@shared/atlas'
import { formatTime } from '@shared/world/calendar'
import { INKS, SANS, SERIF, type Canvas } from './canvas'
import { hatchingsOf, type Hatching } from './hatching'
import { letteredName } from './lettered-name'
import type { MapScene } from './scene'
import { signOf, SWATCH_SPOTS } from './textures'

export const CAPTION_HEIGHT = 62

const INK = INKS.material.line
const SMALL = `500 11px ${SANS}`
const SCALE_WIDTH = 120
const GAP = 24
const [FIRST_LINE, SECOND_LINE] = [24, 45]

function write(context: Canvas, text: string, x: number, y: number, most?: number, colour = INK): void {
  context.fillStyle = colour
  context.fillText(text, x, y, most)
}

// Each part is drawn leftwards from `right`, and returns where the next may end.

function paintScale(context: Canvas, { label, pixels }: ScaleBar, right: number): number {
  context.lineWidth = 1.5
  context.stroke(new Path2D(`M${right - pixels} ${SECOND_LINE - 4}v8h${pixels}v-8`))
  write(context, label, right - pixels, FIRST_LINE)
  return right - pixels - GAP
}

function paintLegend(context: Canvas, shading: Shading, right: number): number {
  const { title, shades } = legendOf(shading)
  const sign = shading.kind === 'clarity' ? 0 : 18
  const swatch = sign + Math.max(20, ...shades.map(({ figure }) => context.measureText(figure).width + 8))
  const left = right - swatch * shades.length
  write(context, title, left, FIRST_LINE, right - left)
  shades.forEach((shade, index) => {
    const { rgb, figure } = shade
    const x = left + index * swatch
    context.fillStyle = cssColour(rgb)
    context.fillRect(x, SECOND_LINE - 9, swatch, 18)
    const indent = (swatch + sign - context.measureText(figure).width) / 2
    write(context, figure, x + indent, SECOND_LINE, swatch, textColourOn(rgb))
    const path = new Path2D()
    for (const [across, down] of SWATCH_SPOTS)
      path.addPath(new Path2D(signOf(shade)), { e: x + 11 + across, f: SECOND_LINE + down })
    if (sign) context.fill(path)
  })
  return left - GAP
}

function paintHatchings(context: Canvas, hatchings: Hatching[], right: number): number {
  const left = right - 104
  context.lineWidth = 2
  hatchings.forEach(({ label, rgb, slope }, index) => {
    const y = index ? FIRST_LINE : SECOND_LINE
    context.strokeStyle = cssColour(rgb)
    for (const x of [4, 10, 16])
      context.stroke(new Path2D(`M${left + x - 3 * slope} ${y + 5}l${6 * slope} -10`))
    write(context, label, left + 24, y)
  })
  return hatchings.length > 0 ? left - GAP : right
}

/** The title, time, legend and scale, in a band of this width. */
export function paintCaption(context: Canvas, scene: MapScene, width: number, unitsPerPixel: number): void {
  const { campaign, map, side, time, shading } = scene
  context.textBaseline = 'middle'
  context.font = SMALL
  let right = width
  if (map.scale) right = paintScale(context, scaleBar(map.scale, unitsPerPixel, SCALE_WIDTH), right)
  if (shading) right = paintLegend(context, shading, right)
  right = paintHatchings(context, hatchingsOf(scene), right)

  const notes = [
    side === 'spirit' && 'The spirit world',
    shading && formatTime(campaign.settings.calendar, time),
  ]
  write(context, notes.filter(Boolean).join(' · '), 0, SECOND_LINE + 2, right)
  context.font = `700 22px ${SERIF}`
  write(context, letteredName(map.name), 0, FIRST_LINE + 2, right)
}
