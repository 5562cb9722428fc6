import fc from 'fast-check'
import { expect, it } from 'vitest'
import { contains, distanceToOutline } from '@shared/base/geometry'
import { square } from '@shared/world/veil/testing/worlds'
import { cutByKind, cutIntoCells, frameOf, fromPixel, windowOn } from '.'

const coordinate = fc.integer({ min: -10, max: 50 })
const point = fc.tuple(coordinate, coordinate)
const ring = fc.array(point, { minLength: 3, maxLength: 7 })
const shape = fc.oneof(
  fc.record({ kind: fc.constant('circle'), center: point, radius: fc.integer({ min: 1, max: 30 }) }),
  fc.record({
    kind: fc.constant('polygon'),
    polygons: fc.array(fc.array(ring, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 }),
  }),
)

it('puts every pixel in a cell that knows the shapes it lies in', () => {
  const frame = { extent: [0, 5, 40, 35], width: 24, height: 17 }
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 5 }), (shapes) => {
      const { index, samples } = cutIntoCells(shapes, frame)
      const covering = (at) => shapes.flatMap((each, place) => (contains(each, at) ? [place] : [])).join()
      const wrong = [...index].filter((cell, pixel) => {
        const middle = fromPixel(frame, [(pixel % 24) + 0.5, Math.floor(pixel / 24) + 0.5])
        const onAnEdge = shapes.some((each) => distanceToOutline(each, middle) < 0.01)
        const { at, within } = samples[cell]
        return !onAnEdge && [covering(at), within.join()].some((told) => told !== covering(middle))
      })
      expect(wrong).toEqual([])
    }),
  )
})

it('needs four samples for two overlapping squares, however many pixels there are', () => {
  const { samples } = cutIntoCells([square(10, 10, 40), square(30, 30, 40)], frameOf([0, 0, 100, 100], 400))
  expect(samples).toHaveLength(4)
})

it('cuts cells again by the kind of their ground', () => {
  const [frame, zone] = [frameOf([0, 0, 100, 100], 100), square(10, 10, 60)]
  const kindAt = ([x]) => x < 40
  const { index, samples, tried } = cutByKind(cutIntoCells([zone], frame), frame, 4, kindAt)
  const wrong = index.filter((cell, pixel) => {
    const at = fromPixel(frame, [(pixel % 100) + 0.5, Math.floor(pixel / 100) + 0.5])
    return kindAt(at) !== kindAt(tried[cell]) || contains(zone, at) !== contains(zone, samples[cell].at)
  })
  expect([samples.length, wrong.length]).toEqual([4, 0])
})

it('keeps a window on the map', () => {
  const map = { width: 1000, height: 100 }
  expect(windowOn(map, [500, 50], 80, 40)).toEqual([460, 30, 540, 70])
  expect(windowOn(map, [990, 0], 400, 200)).toEqual([800, 0, 1000, 100])
})
