import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules'
import { generateSpirits } from '@shared/systems/generate'
import { veil } from '@shared/systems/veil'
import { NATIVES } from '@shared/systems/generate/tables/realms'
import { pin, world } from '@shared/world/veil/testing/worlds'
import { expectedSpirits, groundUnder, rollSpiritCount } from '.'

const habitat = (parts) => ({ value: 10, holy: false, sacred: false, terrain: 'forest', ...parts })
const propose = (parts, seed) => rollSpiritCount(habitat(parts), String(seed))
const average = (parts) =>
  Array.from({ length: 200 }, (_, seed) => propose(parts, seed).rolled).reduce((a, b) => a + b) / 200

it('proposes many on sacred ground, hardly any on barren rock and none on holy ground', () => {
  expect(average({ sacred: true })).toBeGreaterThan(6)
  expect(average({ terrain: 'barren' })).toBeLessThan(0.2)
  expect(average({ terrain: 'barren', sacred: true })).toBeGreaterThan(4)
  expect(average({ holy: true, sacred: true })).toBe(0)
})

it('offers one spirit when the roll gives none, except on holy ground', () => {
  expect(propose({ terrain: 'barren', value: 99 }, 1)).toEqual({ rolled: 0, proposed: 1 })
  expect(propose({ holy: true }, 1).proposed).toBe(0)
  const { rolled, proposed } = propose({ sacred: true }, 1)
  expect(proposed).toBe(rolled)
})

it('halves the number for every ten points of DC, as it says it will', () => {
  expect([0, 10, 20].map((value) => expectedSpirits(habitat({ value })).value)).toEqual([4, 2, 1])
  expect(Math.abs(average({ value: 0 }) - 4)).toBeLessThan(0.4)
})

it('gives the same number for the same seed', () => {
  expect(average({ sacred: true })).toBe(average({ sacred: true }))
})

it('reads the ground from a generated map, and from no other', () => {
  const campaign = world({ maps: { coast: { background: { kind: 'terrain', seed: 'marrow' } } } })
  const across = Array.from({ length: 100 }, (_, step) => pin(step * 10, (step % 10) * 70, 'coast'))
  expect(across.map((spot) => groundUnder(campaign, spot).terrain)).toEqual(
    expect.arrayContaining(['water', 'forest']),
  )
  expect(groundUnder(campaign, pin(1, 1)).terrain).toBeNull()
})

it.each(['adrift', 'underworld', 'tree', 'mirror', 'web'])(
  'peoples the %s style with its natives',
  (style) => {
    const campaign = world({ maps: { realm: { background: { kind: 'terrain', seed: 'marrow', style } } } })
    const ground = groundUnder(campaign, pin(500, 350, 'realm'))
    const spirits = generateSpirits({ seed: '1', system: veil, ...ground }, 20, DEFAULT_RULES)
    const { motifs, places, trimmings } = NATIVES[style]
    const marks = motifs.flatMap(({ tales }) => tales.beginnings.map(({ mark }) => mark))
    expect(spirits.filter(({ looks }) => !trimmings.some((end) => looks.endsWith(end)))).toEqual([])
    expect(spirits.filter(({ origin }) => !places.some((place) => origin.includes(place)))).toEqual([])
    // A sheet's own words, such as a nature spirit's resonance, may still point to another family.
    const strangers = spirits.filter(({ looks }) => !marks.some((mark) => looks.includes(mark)))
    expect(strangers.length).toBeLessThan(spirits.length / 3)
  },
)
