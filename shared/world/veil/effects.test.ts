import fc from 'fast-check'
import { expect, it } from 'vitest'
import { distanceToOutline } from '@shared/base/geometry'
import { cutIntoCells, frameOf, fromPixel, zonesOn } from '@shared/world/maps'
import { effectOfZones, readPoint, readSite, siteAmong } from '.'
import { square, world } from './testing/worlds'

const frame = frameOf([0, 0, 12, 12], 12)

function cellsOf(campaign) {
  const zones = zonesOn(campaign.zones, campaign.maps.get('world'), 'material')
  const shapes = zones.map(({ shape }) => shape)
  const { index, samples } = cutIntoCells(shapes, frame, effectOfZones(campaign, zones))
  function readCell(cell) {
    const { at, within } = samples[cell]
    const around = within.map((shape) => zones[shape])
    return readSite(campaign, siteAmong(campaign, { mapId: 'world', at }, around, 'material'))
  }
  return { shapes, index, samples, readCell }
}

it('lets zones that do the same share one reading', () => {
  const zones = { mill: { shift: -2, shape: square(0, 0, 3) }, well: { shift: -2, shape: square(6, 6, 4) } }
  expect(cellsOf(world({ zones })).samples).toHaveLength(2)
})

it('lets shifts that add up alike share one, and a base that is overruled count for nothing', () => {
  const zones = {
    fen: { shift: -3, shape: square(0, 0, 5) },
    shrine: { shift: 1, shape: square(1, 1, 2) },
    well: { shift: -2, shape: square(0, 8, 3) },
    town: { base: 'town', shape: square(6, 0, 6) },
    quarter: { base: 'village', shape: square(7, 1, 2.5) },
    hamlet: { base: 'village', shape: square(7, 7, 4) },
  }
  // Open ground, −3, −2, a town and a village.
  expect(cellsOf(world({ zones })).samples).toHaveLength(5)
})

it('tells a village inside a town from one of just the town’s size, where the stronger wins', () => {
  const campaign = world({
    zones: {
      town: { base: 'town', shape: square(0, 0, 6) },
      village: { base: 'village', shape: square(0, 0, 5) },
      'twin town': { base: 'town', shape: square(8, 8, 3) },
      'twin village': { base: 'village', shape: square(8, 8, 3) },
    },
  })
  const { index, readCell } = cellsOf(campaign)
  const dcAt = (x, y) => readCell(index[(11 - y) * 12 + x]).value
  expect([dcAt(2, 2), dcAt(9, 9)]).toEqual([15, 18])
})

const coordinate = fc.integer({ min: 0, max: 8 })
const side = fc.integer({ min: 3, max: 9 })
const ring = (...place) => square(...place).polygons[0][0]
const shape = fc.oneof(
  fc.tuple(coordinate, coordinate, side).map((place) => square(...place)),
  fc.record({ kind: fc.constant('circle'), center: fc.tuple(coordinate, coordinate), radius: side }),
  fc
    .tuple(coordinate, coordinate, side)
    .map(([x, y, length]) => ({ kind: 'polygon', polygons: [[ring(x, y, length), ring(x + 1, y + 1, 1)]] })),
)
const effect = fc.constantFrom(
  { shift: 2 },
  { shift: -2 },
  { base: 'village' },
  { base: 'town', shift: -2 },
  { base: 12, condition: { kind: 'night' } },
  { base: 20, dark: true },
  { shift: 2, holy: true },
  { shift: 2, condition: { kind: 'night' } },
  { base: 'town' },
  { base: 'town', terrain: 'marsh' },
  { base: 'village', terrain: 'forest' },
)

it('gives every pixel the reading of its own spot, however zones overlap, tie or change', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(effect, shape), { minLength: 4, maxLength: 9 }), (drawn) => {
      const zones = Object.fromEntries(drawn.map(([does, shape], index) => [`Z${index}`, { ...does, shape }]))
      const campaign = world({ zones, veilChanges: { rite: { zoneId: 'Z0', amount: -1, start: 0 } } })
      const { shapes, index, readCell } = cellsOf(campaign)
      const told = ({ value, holy, terrain }) => [value, holy, terrain].join()
      const wrong = [...index].filter((cell, pixel) => {
        const middle = fromPixel(frame, [(pixel % 12) + 0.5, Math.floor(pixel / 12) + 0.5])
        const onAnEdge = shapes.some((each) => distanceToOutline(each, middle) < 0.01)
        return !onAnEdge && told(readPoint(campaign, 'world', middle)) !== told(readCell(cell))
      })
      expect(wrong).toEqual([])
    }),
  )
})
