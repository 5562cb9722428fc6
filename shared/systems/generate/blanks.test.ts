import { describe, expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { builtIn } from '../testing/built-in'
import { BUILT_IN_SYSTEMS } from '..'
import { named, sheet } from '../testing/sheets'
import { generateSpirits, withBlanksRolled } from '.'

const SEEDS = [...'abcdefgh']
const rolled = (id, typed, seed = 'fen') => withBlanksRolled(typed, builtIn(id), seed, rules)

it('gives a spirit of 6 HD the line of a 6 HD monster, and keeps what was typed', () => {
  const fields = rolled('veil', sheet({ hd: '6', ac: '2', powers: named('Howl') }, 'Bog thing'))
  expect(fields).toMatchObject({ hd: '6', ac: '2', thac0: 14, saves: 'D10 W11 P12 B13 S14', chimera: false })
  expect(fields.powers).toMatchObject(named('Howl'))
})

it.each(SEEDS)('rolls POW for an Intensity that the GM has set (seed %s)', (seed) => {
  const { pow } = rolled('mythras', sheet({}, 'ancestor', { intensity: 4 }), seed)
  expect([25, 26, 27, 28, 29, 30]).toContain(pow)
})

it.each(SEEDS)('gives great POW a great spirit’s CHA (seed %s)', (seed) => {
  expect(rolled('runequest', sheet({ pow: 45 }, 'animal'), seed).cha).toBeGreaterThanOrEqual(9)
})

describe.each(BUILT_IN_SYSTEMS)('$name', (system) => {
  it('makes a blank sheet of any kind legal', () => {
    for (const { sheets } of generateSpirits({ seed: 'fen', system }, 20, rules)) {
      const { kind } = sheets[system.id]
      const filled = sheet(rolled(system.id, sheet({}, kind)), kind)
      expect(system.spirit.problems(filled, rules)).toEqual([])
      expect(system.spirit.toEssence(filled, rules).tier).not.toBeNull()
    }
  })
})
