import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules'
import { terrainOn } from '@shared/world/terrain'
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

it('counts a realm’s modifier in a spirit’s odds there', () => {
  const laws = { modifiers: [{ name: 'At home', amount: 3, to: 'spirits' }] }
  const realm = world({ maps: { world: { realm: true, base: 15, laws } } })
  // d20 + 2 + 3 reaches 15 on 10 to 20.
  expect(shadeOf(readPoint(realm, 'world', [5, 5]), fiveHitDice, DEFAULT_RULES).figure).toBe('55%')
})

it('shades mana by a generated map’s own ground, wherever no zone has a terrain', () => {
  const maps = { world: { background: { kind: 'terrain', seed: 'marrow', style: 'desert' } } }
  const bare = world({ maps })
  const [x, y] = [100, 300, 500, 700]
    .map((along) => [along, 350])
    .find((at) => terrainOn(bare.maps.get('world'), at) === 'desert')
  const oasis = world({ maps, zones: { oasis: { terrain: 'forest', shape: square(x - 5, y - 5, 10) } } })
  const druidic = (campaign, at) =>
    shadeOf(
      readPoint(campaign, 'world', at),
      { kind: 'layer', layerId: 'mana', measureId: 'druidic' },
      DEFAULT_RULES,
    ).figure
  expect([druidic(bare, [x, y]), druidic(oasis, [x, y]), druidic(bare, [-9, -9])]).toEqual(['1', '3', '2'])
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
