import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseRecord } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import { builtIn } from '../testing/built-in'
import { checkRules, BUILT_IN_SYSTEMS } from '..'
import { withHomebrew } from '../testing/sheets'
import { generateSpirit, generateSpirits, motifOf } from '.'
import { sickness } from './tables/dead'
import { air, dark, earth, fire, water } from './tables/elements'
import { beast, green } from './tables/living'

const mythras = builtIn('mythras')
const one = (request) => generateSpirit({ seed: 'fen', system: mythras, ...request }, DEFAULT_RULES)
const many = (request, count = 20, rules = DEFAULT_RULES) =>
  generateSpirits({ seed: 'fen', system: mythras, ...request }, count, rules)
const looksLike = (motif, { looks }) => motif.tales.beginnings.some(({ mark }) => looks.includes(mark))

it.each(['veil', 'mythras', 'runequest', 'osr', 'rip'])(
  'has tables for every kind in %s that says what it is',
  (id) => {
    const kinds = builtIn(id)
      .spirit.kinds.entries(DEFAULT_RULES)
      .map(({ name }) => name)
    const unknown = kinds.filter((kind) => !motifOf({ kind, sheets: {} }, DEFAULT_RULES))
    expect(unknown.filter((kind) => !/^(Elemental|Disembodied)/.test(kind))).toEqual([])
  },
)

describe.each(BUILT_IN_SYSTEMS)('$name', (system) => {
  it('gives every kind, at every strength, a whole spirit, legal and ready to store', () => {
    for (const { id: kind } of system.spirit.kinds.entries(DEFAULT_RULES))
      for (const { value: strength } of system.spirit.strengths(kind, DEFAULT_RULES)) {
        const spirit = parseRecord('spirits', {
          id: 'a',
          ...one({ system, kind, strength, seed: kind + strength }),
        })
        checkRules('spirits', spirit, DEFAULT_RULES)
        for (const key of [
          'name',
          'kind',
          'trueName',
          'attitude',
          'looks',
          'sign',
          'voice',
          'origin',
          'wants',
          'taboo',
          'bargain',
          'laidToRest',
        ])
          expect(spirit[key], key).toMatch(/^\p{L}[^{}]{2,}$/u)
        expect(system.spirit.problems(spirit.sheets[system.id], DEFAULT_RULES)).toEqual([])
      }
  })

  it('makes twenty of one kind that share no name, look, want or taboo', () => {
    const kinds = system.spirit.kinds.entries(DEFAULT_RULES).map(({ id }) => id)
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...kinds), (seed, kind) => {
        const spirits = many({ system, seed, kind })
        for (const key of ['name', 'trueName', 'looks', 'wants', 'taboo'])
          expect(new Set(spirits.map((spirit) => spirit[key])).size, key).toBe(20)
      }),
      { numRuns: 25 },
    )
  })
})

describe('seeds', () => {
  it('give the same spirit again, and another seed gives another', () => {
    expect(one({})).toEqual(one({}))
    expect(one({ seed: 'fem' })).not.toEqual(one({}))
  })

  it('give the same first spirits however many are asked for', () => {
    expect(many({}).slice(0, 5)).toEqual(many({}, 5))
    expect(many({})[0]).toEqual(one({}))
  })

  it('give the same spirit once the kind and strength that they chose are asked for', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const free = one({ seed })
        expect(one({ seed, kind: free.kind, strength: free.strength })).toEqual(free)
      }),
    )
  })
})

describe('locks', () => {
  it('keep a trait and shift nothing else', () => {
    expect(one({ locked: { name: 'Wisp' } })).toEqual({ ...one({}), name: 'Wisp' })
  })

  it('keep a field of the sheet while the rest is rolled again', () => {
    const fields = many({ kind: 'haunt', lockedFields: { pow: 14 } }).map(
      ({ sheets }) => sheets.mythras.fields,
    )
    expect(new Set(fields.map(({ pow }) => pow))).toEqual(new Set([14]))
    expect(new Set(fields.map(({ cha }) => cha)).size).toBeGreaterThan(3)
  })
})

describe('fitting the kind and the land', () => {
  it('gives a sickness spirit the looks of a sickness, and never a friendly attitude', () => {
    for (const spirit of many({ kind: 'sickness' })) {
      expect(looksLike(sickness, spirit)).toBe(true)
      expect(spirit.attitude).not.toBe('friendly')
    }
  })

  it('gives an elemental the looks of the element on its sheet', () => {
    for (const [aspect, motif] of Object.entries({
      Water: water,
      Fire: fire,
      Air: air,
      Earth: earth,
      Darkness: dark,
      Wood: green,
    }))
      expect(looksLike(motif, one({ kind: 'elemental', lockedFields: { aspect } })), aspect).toBe(true)
  })

  it('names a spirit’s family only where its kind or sheet settles it', () => {
    const familyOf = (kind, aspect) =>
      motifOf({ kind, sheets: { mythras: { fields: { aspect } } } }, DEFAULT_RULES)
    expect([familyOf('Elemental', 'Fire'), familyOf('Regional nature'), familyOf('Haunt', 'Fire')]).toEqual([
      'fire',
      'green',
      'ghost',
    ])
    expect([familyOf('Elemental'), familyOf('Teapot')]).toEqual([undefined, undefined])
  })

  it('knows a homebrew kind by its name', () => {
    const rules = withHomebrew({ id: 'own', catalogue: 'veil.kinds', name: 'Moor beast' })
    const [spirit] = many({ system: builtIn('veil'), kind: 'own' }, 1, rules)
    expect(spirit.kind).toBe('own')
    expect(looksLike(beast, spirit)).toBe(true)
  })

  it('puts the dead in a burial ground, and beasts in a forest', () => {
    const kindsIn = (terrain) => many({ terrain }, 200).map(({ sheets }) => sheets.mythras.kind)
    expect(kindsIn('burial ground')).toContain('haunt')
    expect(kindsIn('burial ground')).not.toContain('animal nature')
    expect(kindsIn('forest')).toContain('animal nature')
    expect(kindsIn('forest')).not.toContain('haunt')
  })

  it('chooses only kinds that allow the strength', () => {
    expect(many({ strength: 0 }, 100).map(({ sheets }) => sheets.mythras.kind)).not.toContain('sickness')
  })

  it('gives a spirit of the medium rules fewer names the higher its rank', () => {
    const names = (strength) => one({ system: builtIn('osr'), strength }).name.split(' ').length
    expect([1, 2, 3, 4, 5, 6].map(names)).toEqual([6, 5, 4, 3, 2, 1])
  })
})

it('refuses what cannot be made, and says why', () => {
  expect(() => one({ kind: 'teapot' })).toThrow('Mythras has no kind of spirit called “teapot”.')
  expect(() => one({ kind: 'sickness', strength: 0 })).toThrow('has Intensity 0')
  expect(() => many({}, 10_001)).toThrow('At most 10,000 spirits')
})
