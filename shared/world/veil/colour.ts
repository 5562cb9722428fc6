import { clamp } from 'es-toolkit'
import { colourAlong, textColourOn, type Rgb } from '@shared/base/colour'
import { hex } from '@scure/base'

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

export const veilColour = (dc: number): string => `#${hex.encode(Uint8Array.from(veilRgb(dc)))}`

export const veilTextColour = (dc: number): string => textColourOn(veilRgb(dc))
