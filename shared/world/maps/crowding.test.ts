import fc from 'fast-check'
import { expect, it } from 'vitest'
import { atOnce } from '@shared/base/steps'
import { distance } from '@shared/base/geometry'
import { cluster, TakenSpace } from '.'

it('keeps clusters apart, their members near, and every pin in exactly one', () => {
  // Some lie a whole grid of 256 squares away, where they share a list with the near ones.
  const coordinate = fc
    .tuple(fc.integer({ min: -200, max: 200 }), fc.constantFrom(0, 0, 0, 256 * 60))
    .map(([near, far]) => near + far)
  fc.assert(
    fc.property(
      fc.array(fc.record({ at: fc.tuple(coordinate, coordinate) }), { size: 'large', maxLength: 150 }),
      (pins) => {
        const clusters = atOnce(cluster(pins, 30))
        const members = clusters.flatMap((each) => each.members)
        expect([members.length, new Set(members).size]).toEqual([pins.length, pins.length])
        expect(clusters[0]?.lead).toBe(pins[0])
        for (const { lead, members } of clusters) {
          expect(members.filter(({ at }) => distance(at, lead.at) >= 30)).toEqual([])
          expect(clusters.filter((other) => distance(other.lead.at, lead.at) < 30)).toHaveLength(1)
        }
      },
    ),
  )
})

it('puts a pin in the nearest cluster, even one that starts after it', () => {
  const pins = [0, 25, 40].map((x) => ({ at: [x, 0] }))
  expect(atOnce(cluster(pins, 30)).map(({ members }) => members.map(({ at }) => at[0]))).toEqual([
    [0],
    [40, 25],
  ])
})

it('gives a label its first free place, or none', () => {
  const space = new TakenSpace()
  const [below, beside] = [
    [0, 10, 40, 20],
    [50, 0, 90, 10],
  ]
  space.take([30, 15, 35, 18])
  expect(space.claim([below, beside])).toBe(beside)
  expect(space.claim([below, beside])).toBeUndefined()
})

it('can pause at least once in every thousand pins, so that a zoom loses no frame', () => {
  const pins = Array.from({ length: 10_000 }, (_, x) => ({ at: [x, 0] }))
  expect([...cluster(pins, 30)].length).toBeGreaterThanOrEqual(20)
})
