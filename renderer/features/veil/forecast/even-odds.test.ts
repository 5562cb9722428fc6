import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules'
import { MANIFESTATION_LEVELS } from '@shared/world/veil'
import { evenOddsDc } from './even-odds'

const dcs = (profile, resonant = false) =>
  MANIFESTATION_LEVELS.map((level) =>
    evenOddsDc({ bonus: 2, resonanceBonus: 4, chimera: false, ...profile }, level, DEFAULT_RULES, resonant),
  )

it('is the DC that a roll of 11 just meets, less the margin of each level', () => {
  expect(dcs({})).toEqual([13, 8, 3])
  expect(dcs({}, true)).toEqual([17, 12, 7])
  expect(dcs({ chimera: true })).toEqual([13, 13, 13])
  expect(dcs({ bonus: -2 })).toEqual([9, 4, -1])
})
