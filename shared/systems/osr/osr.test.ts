import { describe, expect, it } from 'vitest'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { derivedBy, named, printed, sheet } from '../testing/sheets'
import { osr } from '.'
import { boons, circles } from './catalogues'
import { hostingCost } from './hosting'

const { spirit, mortal } = osr

describe('ranks', () => {
  it.each([
    ['Common', 1, 1, 6, [1, 1]],
    ['Uncommon', 2, 2, 5, [2, 2]],
    ['Knight', 3, 4, 4, [2, 4]],
    ['Lower Nobility', 4, 6, 3, [3, 6]],
    ['Higher Nobility', 5, 8, 2, [3, 8]],
    ['Royal', 6, 10, 1, [3, 10]],
  ])('%s', (rank, number, hd, names, powers) => {
    for (const typed of [rank, ` ${rank.toUpperCase()} `, number])
      expect(spirit.stats(sheet({ rank: typed }), rules)).toEqual({ rank, hd, names, mediumPowers: number })
    expect(spirit.nameCount(sheet({ rank }), rules)).toBe(names)

    const request = { kind: 'elemental', strength: number, locked: {} }
    const counts = Array.from({ length: 80 }, (_, seed) => spirit.generate(request, seeded(seed), rules)).map(
      ({ fields }) => fields.powers.length,
    )
    expect([Math.min(...counts), Math.max(...counts)]).toEqual(powers)
  })

  it('refuses an unknown rank, and leaves a blank one blank', () => {
    expect(spirit.schema.safeParse({ rank: 'Duke' }).error.issues[0].message).toMatch(/one of Common, /)
    expect(spirit.stats(sheet(), rules)).toEqual({ rank: null, hd: null, names: null, mediumPowers: null })
  })

  it('prefers typed Hit Dice to those of the rank', () => {
    expect(derivedBy(spirit, sheet({ rank: 'Knight', hd: '5+1' })).hitDiceCount).toBe(5)
  })

  it('points out a number of powers that the rank cannot roll', () => {
    const knight = (count) => sheet({ rank: 'Knight', powers: named(...'abcde'.slice(0, count)) })
    expect([0, 1, 2, 4, 5].map((count) => spirit.problems(knight(count), rules).length)).toEqual([
      0, 1, 0, 0, 1,
    ])
  })

  it('fits a generated spirit to a locked rank and element', () => {
    const request = { kind: 'elemental', strength: 1, locked: { rank: 'Royal', domain: 'Earth' } }
    const made = printed(spirit, spirit.generate(request, seeded(1), rules))
    expect(made.Authority).toMatch(/^Earth, .*Ore/)
    expect(made).toHaveProperty('Hardened Form', 'Damage Threshold 6.')
  })
})

describe('hosting', () => {
  it.each([
    [4, 4, 60, 1],
    [5, 4, 60, 1],
    [4, 2, 120, 1],
    [4, 6, 0, 2],
    [3, 4, 0, 1],
  ])('level %i with DT %i', (level, dt, safeMinutes, conPerInterval) => {
    expect(hostingCost(level, dt)).toEqual({ safeMinutes, conPerInterval })
  })

  it('prints the cost for a medium of any level, and for a spirit of any rank', () => {
    expect(printed(spirit, sheet({ rank: 'Knight' }))).toMatchObject({
      'Below level 4': expect.stringContaining('3 at level 1, 2 at level 2, 1 at level 3'),
      'Level 4 or 5': '1 safe hour, then 1 CON every 10 minutes.',
      'Level 6': expect.stringContaining('2 safe hours'),
    })
    expect(printed(mortal, sheet({ level: 4 }))).toMatchObject({
      Uncommon: '2 safe hours, then 1 CON every 10 minutes.',
      'Lower Nobility': '2 CON every 10 minutes from the start.',
    })
  })
})

it('scales the twelve boons by rank', () => {
  const at = (rank) => printed(spirit, sheet({ rank, boons: named('Hardened Form', 'Magic Resistance') }))
  expect(boons.entries(rules)).toHaveLength(12)
  expect(at(2)['Hardened Form']).toBe('Takes 2 less from each hit.')
  expect(at(3)).toMatchObject({
    'Hardened Form': 'Damage Threshold 3.',
    'Magic Resistance': expect.stringContaining('30%'),
  })
})

it('has the four circles', () => {
  expect(circles.entries(rules).map(({ name, dc, trap, resist }) => [name, dc, trap, resist])).toEqual([
    ['Simple', 5, 1, 1],
    ['Minor', 10, 2, 4],
    ['Major', 15, 4, 8],
    ['Master', 15, 6, 12],
  ])
})
