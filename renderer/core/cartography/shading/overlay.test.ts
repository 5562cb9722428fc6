import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { legendOf } from '@shared/atlas'
import { cutIntoCells } from '@shared/world/maps'
import { recordDrawing } from '../testing/recording-canvas'
import { signOf } from '../textures'
import { paintOverlay } from './overlay'

const { shades } = legendOf({ kind: 'veil' })
const [THIN, THICK] = [shades[0], shades[5]]
const frame = { extent: [0, 0, 200, 200], width: 200, height: 200 }
const cells = cutIntoCells([{ kind: 'circle', center: [100, 100], radius: 50 }], frame)

beforeEach(() => {
  recordDrawing()
  vi.stubGlobal('ImageData', function (width, height) {
    return { data: new Uint8ClampedArray(4 * width * height) }
  })
})
afterEach(() => void vi.unstubAllGlobals())

const paint = (open, zone) => paintOverlay(cells, [open, zone], open, frame, 1, 0.45).data
const across = (data, x) => [...data.slice(4 * (100 * 200 + x), 4 * (100 * 200 + x + 1))]

it('leaves the map bare under a thick Veil, and under a zone that does not change it', () => {
  expect(paint(THICK, THICK).some(Boolean)).toBe(false)
})

it('draws a dark contour where the figure changes, and nothing on the open ground beyond', () => {
  const data = paint(THICK, THIN)
  const [red, , , alpha] = across(data, 50)
  expect(red).toBeLessThan(THIN.rgb[0] * 0.75)
  expect(alpha).toBeGreaterThan(200)
  for (let x = 0; x < 46; x++) expect(across(data, x)[3]).toBe(0)
})

it('gives each step of the scale a sign of its own', () => {
  expect(new Set(shades.map(signOf)).size).toBe(6)
})
