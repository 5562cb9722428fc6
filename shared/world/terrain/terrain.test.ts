import { describe, expect, test } from 'vitest'
import { contains } from '@shared/base/geometry'
import { generateLandscape, LANDS } from '.'

const coastOf = (seed, width, height) => generateLandscape({ seed, width, height }, LANDS.coast)

describe.each(['sallow', 'ember', '42'])('the land of seed %s', (seed) => {
  const { coverAt, land, rivers, landmarks } = coastOf(seed, 1000, 700)

  test('has a sea, hills, forest and rivers', () => {
    expect(landmarks.map(({ ground }) => ground)).toEqual(
      expect.arrayContaining(['water', 'hills', 'forest']),
    )
    expect(rivers.length).toBeGreaterThan(2)
  })

  test('has rivers that only grow, and end in the sea or another river', () => {
    for (const river of rivers) {
      const flows = river.map(({ flow }) => flow)
      expect(flows).toEqual(flows.toSorted((a, b) => a - b))
      const mouth = river.at(-1)!.at
      const joins = rivers.some((other) => other !== river && other.some(({ at }) => `${at}` === `${mouth}`))
      expect(joins || coverAt(mouth) === 'water').toBe(true)
    }
  })

  test('has its mountains inside its coast', () => {
    const onMap = landmarks.filter(({ at: [x, y] }) => x > 5 && x < 995 && y > 5 && y < 695)
    const peaks = onMap.filter(({ ground }) => ground === 'mountains')
    expect(peaks).not.toHaveLength(0)
    expect(peaks.filter(({ at }) => !contains({ kind: 'polygon', polygons: land }, at))).toEqual([])
  })
})

test('a seed always gives the same land, and another seed another', () => {
  const coast = (seed: string) => coastOf(seed, 300, 200).land
  expect(coast('sallow')).toEqual(coast('sallow'))
  expect(coast('sallow')).not.toEqual(coast('sallox'))
})
