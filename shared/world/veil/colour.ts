import { clamp } from 'es-toolkit'
import { colourAlong, textColourOn, type Rgb } from '@shared/base/colour'
import { hex } from '@scure/base'

/** The DC at which the scale ends; a thicker Veil looks the same. */
export const DULLEST_DC = 25

/**
 * One stop for every five points of DC, from candlelight to dusk. Each is darker than the last, so hue is
 * never the only cue, and none is the blue or green of water.
 */
const STOPS: Rgb[] = [
  [255, 248, 204],
  [250, 210, 116],
  [222, 168, 138],
  [178, 114, 146],
  [122, 66, 134],
  [62, 34, 78],
]

/** The one colour scale for the Veil's strength: thin glows, thick is dull. */
export const veilRgb = (dc: number): Rgb => colourAlong(STOPS, clamp(dc, 0, DULLEST_DC) / DULLEST_DC)

export const veilColour = (dc: number): string => `#${hex.encode(Uint8Array.from(veilRgb(dc)))}`

export const veilTextColour = (dc: number): string => textColourOn(veilRgb(dc))
