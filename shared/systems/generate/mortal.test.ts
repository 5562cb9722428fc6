import { describe, expect, it } from 'vitest'
import { parseRecord } from '@shared/campaign'
import { CALLINGS, DEFAULT_RULES as rules } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '..'
import { defineSystem, systemFrom } from '../defined'
import { mythras } from '../mythras'
import { rip } from '../rip'
import { runequest } from '../runequest'
import { veil } from '../veil'
import { DEFAULT_LORE } from './lore'
import { generateMortals } from './mortal'

const fieldsOf = (system, request, count = 20) =>
  generateMortals({ seed: 'a', system, ...request }, count, rules).map(
    ({ sheets }) => sheets[system.id].fields,
  )

describe('generating mortals', () => {
  it.each(BUILT_IN_SYSTEMS)('gives every calling a legal $name sheet', (system) => {
    for (const kind of CALLINGS)
      for (const strength of [1, 2, 3])
        for (const mortal of generateMortals({ seed: kind, system, kind, strength }, 4, rules)) {
          const { sheets, tags, role } = parseRecord('mortals', { ...mortal, id: 'a' })
          expect([tags, role]).toEqual([[kind], 'npc'])
          expect(system.mortal.schema.safeParse(sheets[system.id].fields).error).toBeUndefined()
          expect(system.mortal.problems(sheets[system.id], rules)).toEqual([])
          expect(
            system.mortal.derive(sheets[system.id], rules).filter(({ value }) => value === null),
          ).toEqual([])
        }
  })

  it.each(['5e', 'pf2e'])('gives a master a higher level than any novice in %s', (id) => {
    const system = BUILT_IN_SYSTEMS.find((each) => each.id === id)
    const levels = (strength) => fieldsOf(system, { kind: 'priest', strength }).map(({ level }) => level)
    expect(Math.min(...levels(3))).toBeGreaterThan(Math.max(...levels(1)))
  })

  it('gives no sheet unless a system is asked for, and the same people either way', () => {
    const plain = generateMortals({ seed: 'a' }, 5, rules)
    const withSheets = generateMortals({ seed: 'a', system: mythras }, 5, rules)
    expect(withSheets.map((mortal) => ({ ...mortal, sheets: {} }))).toEqual(plain)
  })

  it('repeats no name in 200, and no looks in 16', () => {
    const crowd = generateMortals({ seed: 'crowd', kind: 'villager' }, 200, rules)
    expect(new Set(crowd.map(({ name }) => name)).size).toBe(200)
    expect(new Set(crowd.slice(0, 16).map(({ looks }) => looks)).size).toBe(16)
  })

  it.each([
    ['city', /raincoat|suit|lanyard/, /smock|robes|reindeer|cattle|harvest|vestments|[{}]/],
    ['desert', /robes|sandals|waterskin/, /smock|raincoat|reindeer|rowan|barn|crypt|[{}]/],
  ])('dresses them for the %s theme', (theme, native, foreign) => {
    const crowd = generateMortals({ seed: 'a', lore: { ...DEFAULT_LORE, theme } }, 80, rules)
    const told = crowd.map(({ looks, wants }) => `${looks} ${wants}`).join(' ')
    expect(told).toMatch(native)
    expect(told).not.toMatch(foreign)
  })

  it('keeps what is locked, and changes nothing else for it', () => {
    const [free] = generateMortals({ seed: 'a' }, 1, rules)
    expect(generateMortals({ seed: 'a', locked: { name: 'Asha' } }, 1, rules)).toEqual([
      { ...free, name: 'Asha' },
    ])
  })

  it('fits a Mythras sheet round a locked skill', () => {
    for (const fields of fieldsOf(mythras, {
      kind: 'villager',
      lockedFields: { willpower: 22, trance: 60 },
    })) {
      expect(fields).toMatchObject({ willpower: 22, trance: 60, rank: 'Follower' })
      // Willpower starts at POW × 2.
      expect(fields.pow).toBeLessThanOrEqual(11)
    }
  })

  it('teaches spirit work only to those whose calling it is', () => {
    const master = { kind: 'rival shaman', strength: 3 }
    expect(fieldsOf(mythras, master, 1)).toMatchObject([{ rank: 'High Shaman' }])
    expect(fieldsOf(rip, master, 1)).toMatchObject([{ paths: [{ name: 'Shamanic', amount: 3 }] }])
    expect(fieldsOf(runequest, master, 1)).toMatchObject([{ binder: true }])
    expect(fieldsOf(veil, { kind: 'medium' }, 1)).toMatchObject([{ sensitive: true }])
    expect(fieldsOf(mythras, { kind: 'villager' }, 1)).toMatchObject([
      { rank: null, trance: null, binding: null },
    ])
    expect(fieldsOf(rip, { kind: 'villager' }, 1)).toMatchObject([{ paths: [], prepared: [] }])
  })

  it('rolls a defined system’s mortal from its own ranges, by standing', () => {
    const grit = {
      key: 'grit',
      label: 'Grit',
      type: 'number',
      from: '10 * strength',
      to: '10 * strength + 2',
    }
    const system = systemFrom(defineSystem({ id: 'own', name: 'Own', mortal: { fields: [grit] } }))
    const gritOf = (request) => new Set(fieldsOf(system, request).map((fields) => fields.grit))
    expect(gritOf({ kind: 'villager', strength: 3 })).toEqual(new Set([0, 1, 2]))
    expect(gritOf({ kind: 'priest', strength: 3 })).toEqual(new Set([30, 31, 32]))
    expect(gritOf({ lockedFields: { grit: 7 } })).toEqual(new Set([7]))
  })

  it('refuses an unknown calling, and too many at once', () => {
    expect(() => generateMortals({ seed: 'a', kind: 'king' }, 1, rules)).toThrow(
      'No mortal has the calling “king”.',
    )
    expect(() => generateMortals({ seed: 'a' }, 1e9, rules)).toThrow(/At most .* mortals/)
  })
})
