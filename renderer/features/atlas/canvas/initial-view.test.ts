import { expect, test } from 'vitest'
import { centerOn, initialView } from './initial-view'

const MAP = { width: 2000, height: 1000 }
const STAGE = [500, 500]
const withPinsAt = (...xs) =>
  initialView(
    MAP,
    xs.map((x) => [x, 500]),
    STAGE,
  )

test('a map with no pins opens whole', () => {
  expect(withPinsAt()).toEqual({ center: [1000, 500], resolution: 4 })
})

test('a map fills the stage round its pins, without showing past its edge', () => {
  expect(withPinsAt(300, 400).center[0]).toBe(500)
  expect(withPinsAt(300, 400).resolution).toBe(2)
})

test.each([
  [0, 2000],
  [20, 300],
  [418, 1582],
  [1900, 2000],
])('pins at %i and %i stand clear of the tools and of the far side', (...xs) => {
  const { center, resolution } = withPinsAt(...xs)
  const [first, last] = xs.map((x) => Math.round(250 + (x - center[0]) / resolution))
  expect(first).toBeGreaterThanOrEqual(108)
  expect(last).toBeLessThanOrEqual(444)
})

test('it comes as close as shows every pin on the picture', () => {
  expect(withPinsAt(496, 1504).resolution).toBe(3)
  expect(withPinsAt(-9000, 1008).resolution).toBe(3)
})

test('a place near a corner is brought into view without emptying the stage', () => {
  expect(centerOn([900, 400, 1100, 600], MAP, STAGE)).toEqual([1000, 500])
  expect(centerOn([1850, 780, 2050, 980], MAP, STAGE)).toEqual([1800, 750])
})
