import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules'
import { veil } from '@shared/systems/veil'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { expectedSpirits, proposeSpirits, terrainUnder } from '.'

const habitat = (parts) => ({ value: 10, holy: false, sacred: false, terrain: 'forest', ...parts })
const propose = (parts, seed) => proposeSpirits(habitat(parts), veil, String(seed), DEFAULT_RULES)
const average = (parts) => Array.from({ length: 200 }, (_, seed) => propose(parts, seed)).flat().length / 200

it('proposes many on sacred ground, hardly any on barren rock and none on holy ground', () => {
  expect(average({ sacred: true })).toBeGreaterThan(6)
  expect(average({ terrain: 'barren' })).toBeLessThan(0.2)
  expect(average({ terrain: 'barren', sacred: true })).toBeGreaterThan(4)
  expect(average({ holy: true, sacred: true })).toBe(0)
})

it('halves the number for every ten points of DC, as it says it will', () => {
  expect([0, 10, 20].map((value) => expectedSpirits(habitat({ value })).value)).toEqual([4, 2, 1])
  expect(Math.abs(average({ value: 0 }) - 4)).toBeLessThan(0.4)
})

it('gives the same spirits for the same seed', () => {
  expect(propose({ sacred: true }, 1)).toEqual(propose({ sacred: true }, 1))
  expect(propose({ sacred: true }, 1)).not.toEqual(propose({ sacred: true }, 2))
})

it('reads the ground from a generated map, and from no other', () => {
  const campaign = world({ maps: { coast: { background: { kind: 'terrain', seed: 'marrow' } } } })
  const across = Array.from({ length: 100 }, (_, step) => pin(step * 10, (step % 10) * 70, 'coast'))
  expect(across.map((spot) => terrainUnder(campaign, spot))).toEqual(
    expect.arrayContaining(['water', 'forest']),
  )
  expect(terrainUnder(campaign, pin(1, 1))).toBeNull()
})
