import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules'
import { readPoint } from '@shared/world/veil'
import { square, world } from '@shared/world/veil/testing/worlds'
import { legendOf, shadeOf } from '.'

const campaign = world({
  zones: {
    village: { base: 'village', terrain: 'forest' },
    church: { shape: square(0, 0, 10), holy: true, mana: { druidic: 0 } },
  },
})
const [VILLAGE, CHURCH] = [
  [50, 50],
  [5, 5],
]
const figure = (at, shading) => shadeOf(readPoint(campaign, 'world', at), shading, DEFAULT_RULES).figure
const fiveHitDice = {
  kind: 'odds',
  spiritName: 'Wisp',
  profile: { bonus: 2, resonanceBonus: 4, chimera: false },
  level: 'presence',
  resonant: false,
  holyExempt: false,
}

it.each([
  ['presence', false, '40%'],
  ['apparition', false, '15%'],
  ['manifestation', false, '0%'],
  ['presence', true, '60%'],
  ['apparition', true, '35%'],
  ['manifestation', true, '10%'],
])('shades 5 HD at DC 15 for %s or more, resonance %s, as %s', (level, resonant, chance) => {
  expect(figure(VILLAGE, { ...fiveHitDice, level, resonant })).toBe(chance)
})

it('bars holy ground, except to a spirit that is exempt', () => {
  expect(figure(CHURCH, fiveHitDice)).toBe('Barred')
  expect(figure(CHURCH, { ...fiveHitDice, holyExempt: true })).toBe('40%')
})

it('shades mana by terrain, unless the GM set a level', () => {
  const druidic = { kind: 'layer', layerId: 'mana', measureId: 'druidic' }
  expect([VILLAGE, CHURCH, [500, 500]].map((at) => figure(at, druidic))).toEqual(['3', '0', '2'])
})

it.each([[fiveHitDice], [{ kind: 'layer', layerId: 'mana', measureId: 'flowing' }]])(
  'brightens step by step in greyscale',
  (shading) => {
    const greys = legendOf(shading).shades.map(
      ({ rgb: [red, green, blue] }) => 0.3 * red + 0.59 * green + 0.11 * blue,
    )
    for (const [index, grey] of greys.slice(1).entries()) expect(grey - greys[index]).toBeGreaterThan(25)
  },
)
