import { clamp } from 'es-toolkit'
import { colourAlong, type Rgb } from '@shared/base/colour'

/** The DC at which the scale ends; a thicker Veil looks the same. */
export const DULLEST_DC = 25

/** One stop for every five points of DC. Each is darker than the last, so hue is never the only cue. */
const STOPS: Rgb[] = [
  [250, 255, 214],
  [170, 244, 190],
  [84, 200, 190],
  [70, 140, 176],
  [76, 88, 134],
  [52, 48, 70],
]

/** The one colour scale for the Veil's strength: thin glows, thick is dull. */
export const veilRgb = (dc: number): Rgb => colourAlong(STOPS, clamp(dc, 0, DULLEST_DC) / DULLEST_DC)

export const veilColour = (dc: number): string =>
  `#${veilRgb(dc)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`

/** Black or white, whichever has the greater contrast by WCAG's measure. */
export function textColourOn(rgb: Rgb): string {
  const [red, green, blue] = rgb.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4) as Rgb
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff'
}

export const veilTextColour = (dc: number): string => textColourOn(veilRgb(dc))
