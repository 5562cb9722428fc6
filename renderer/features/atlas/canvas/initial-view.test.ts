import { expect, test } from 'vitest'
import { initialView } from './initial-view'

const MAP = { width: 2000, height: 1000 }
const STAGE = [500, 500]
const withPinsAt = (...xs) =>
  initialView(
    MAP,
    xs.map((x) => [x, 500]),
    STAGE,
  )

test('a map with no pins, or with pins at its edges, opens whole', () => {
  for (const sight of [withPinsAt(), withPinsAt(0, 2000)])
    expect(sight).toEqual({ center: [1000, 500], resolution: 4 })
})

test('a map fills the stage round its pins, without showing past its edge', () => {
  expect(withPinsAt(100, 300)).toEqual({ center: [500, 500], resolution: 2 })
})

test('it comes no closer than shows every pin', () => {
  expect(withPinsAt(418, 1582)).toEqual({ center: [1000, 500], resolution: 3 })
})
