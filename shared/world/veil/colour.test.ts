import { expect, it } from 'vitest'
import { DULLEST_DC, veilColour, veilRgb, veilTextColour } from './colour'

/** WCAG's relative luminance. */
function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((index) => parseInt(hex.slice(index, index + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

it('darkens with every point of DC', () => {
  for (let dc = 1; dc <= DULLEST_DC; dc++)
    expect(luminance(veilColour(dc))).toBeLessThan(luminance(veilColour(dc - 1)))
})

it('is never the green, teal or blue of water', () => {
  for (let dc = 0; dc <= DULLEST_DC; dc++) {
    const [red, green, blue] = veilRgb(dc)
    expect(red, `DC ${dc}`).toBeGreaterThan(Math.max(green, 0.75 * blue))
  }
})

it('has text with a contrast of at least 4.5 on every DC', () => {
  for (let dc = 0; dc <= 99; dc++) {
    const [dark, light] = [veilColour(dc), veilTextColour(dc)].map(luminance).sort((a, b) => a - b)
    expect((light + 0.05) / (dark + 0.05), `DC ${dc}`).toBeGreaterThanOrEqual(4.5)
  }
})
