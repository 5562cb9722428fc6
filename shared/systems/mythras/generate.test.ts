import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sheetSchema } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES } from '@shared/rules'
import { derivedBy, named, withHomebrew } from '../testing/sheets'
import { mythras } from '.'
import { traditions } from './catalogues/traditions'
import { buildOf, readFields } from './spirit/sheet'

const { spirit } = mythras
const generate = (kind, strength, seed: number | string = 1, locked = {}, rules = DEFAULT_RULES) =>
  spirit.generate({ kind, strength, locked }, seeded(seed), rules)
const many = (kind, strength, locked = {}) =>
  Array.from({ length: 150 }, (_, seed) => readFields(generate(kind, strength, seed, locked).fields))
const span = (values) => [Math.min(...values), Math.max(...values)]

describe('a generated spirit', () => {
  const cases = spirit.kinds
    .entries(DEFAULT_RULES)
    .map(({ id }) => [id, spirit.strengths(id, DEFAULT_RULES).map(({ value }) => value)] as const)

  it.each(cases)(
    'of the type %s is whole and legal at every strength, and survives saving',
    (kind, strengths) => {
      const property = fc.property(fc.integer(), (seed) => {
        for (const strength of strengths) {
          const sheet = generate(kind, strength, seed)
          const loaded = sheetSchema.parse(JSON.parse(JSON.stringify(sheet)))
          expect(loaded).toEqual(sheet)
          expect(spirit.schema.parse(loaded.fields)).toEqual(sheet.fields)
          expect(spirit.problems(loaded, DEFAULT_RULES)).toEqual([])
          expect(derivedBy(spirit, loaded).intensity).toBe(strength)
          expect(Object.values(derivedBy(spirit, loaded))).not.toContain(null)
        }
      })
      fc.assert(property, { numRuns: 15 })
    },
  )

  it.each([
    ['ancestor', 'int', [8, 18], [3, 18], 'Eternal'],
    ['bane', 'ins', [1, 6], [1, 6], 'Cannibalistic, Deadly'],
    ['curse', 'ins', [2, 12], [2, 12], 'Curse, Covert, Manifestation'],
    ['death', 'ins', [3, 18], [3, 18], 'Deadly, Manifestation'],
    ['elemental', 'ins', [2, 12], [2, 12], 'Animate, Demesne'],
    ['awakened fetch', 'int', [8, 18], [3, 18], ''],
    ['allied fetch', 'int', [8, 18], [8, 18], ''],
    ['guardian', 'ins', [7, 12], [7, 12], 'Warding'],
    ['haunt', 'int', [8, 18], [3, 18], 'Eternal, Manifestation'],
    ['medicine', 'ins', [7, 12], [7, 12], 'Healing'],
    ['regional nature', 'ins', [1, 6], [3, 18], ''],
    ['predator', 'ins', [8, 18], [7, 12], 'Persistent, Puppeteer'],
    ['sickness', 'ins', [2, 12], [2, 12], 'Covert, Disease, Manifestation'],
    ['undeath', 'int', [8, 18], [3, 18], 'Animate dead flesh'],
    ['wraith', 'int', [8, 18], [8, 18], 'Eternal, Manifestation, Wither'],
  ])('of the type %s has the book’s dice and abilities', (kind, mind, minds, chas, innate) => {
    const extremes = [{ int: (min) => min }, { int: (_min, max) => max }].map(
      (random) => spirit.generate({ kind, strength: 2, locked: {} }, random, DEFAULT_RULES).fields,
    )
    expect([mind, 'cha', 'pow'].map((key) => extremes.map((fields) => fields[key]))).toEqual([
      minds,
      chas,
      [13, 18],
    ])
    expect(
      buildOf({ kind, fields: {} }, DEFAULT_RULES)
        .powers.map(({ name }) => name)
        .join(', '),
    ).toBe(innate)
  })

  it('picks as many abilities as its type allows', () => {
    expect(span(many('ancestor', 3).map(({ powers }) => powers.length))).toEqual([4, 6])
    expect(span(many('allied fetch', 2).map(({ powers }) => powers.length))).toEqual([3, 5])
    expect(span(many('haunt', 4).map(({ powers }) => powers.length))).toEqual([4, 4])
    expect(span(many('predator', 3).map(({ blessings }) => blessings.length))).toEqual([3, 3])
    expect(
      new Set(many('allied fetch', 2).flatMap(({ powers }) => powers.map(({ name }) => name))).size,
    ).toBe(20)
  })

  it('is the same for the same seed', () => {
    expect(generate('ancestor', 3, 'moss')).toEqual(generate('ancestor', 3, 'moss'))
    expect(generate('ancestor', 3, 'moss')).not.toEqual(generate('ancestor', 3, 'reed'))
  })

  it('keeps any locked fields, and stays legal', () => {
    const keys = Object.keys(spirit.schema.parse({}))
    fc.assert(
      fc.property(
        fc.constantFrom(...cases),
        fc.integer(),
        fc.subarray(keys),
        ([kind, strengths], seed, chosen) => {
          const strength = strengths[Math.abs(seed) % strengths.length]
          const first = generate(kind, strength, seed).fields
          const locked = Object.fromEntries(chosen.map((key) => [key, first[key]]))
          const second = generate(kind, strength, seed + 1, locked)
          expect(second.fields).toMatchObject(locked)
          expect(spirit.problems(second, DEFAULT_RULES)).toEqual([])
        },
      ),
      { numRuns: 400 },
    )
  })

  it('fits the rest to what is locked', () => {
    expect(span(many('undeath', 1, { siz: 11 }).map(({ pow }) => pow))).toEqual([11, 12])
    expect(generate('haunt', 1, 1, { pow: 25 }).fields.powers).toHaveLength(4)
    expect(generate('animal nature', 1, 1, { aspect: 'Wolf' }).fields).toMatchObject({ ins: 14, cha: 14 })
    expect(generate('predator', 3, 1, { powers: named('Bless') }).fields.blessings).toHaveLength(3)
  })

  it('follows house tables and homebrew', () => {
    const house = { 'mythras.dice': [{ source: 'element', mind: '20', cha: '1' }] }
    expect(generate('elemental', 1, 1, {}, { ...DEFAULT_RULES, house }).fields).toMatchObject({
      ins: 20,
      cha: 1,
    })
    const rules = withHomebrew({
      id: 'k',
      catalogue: spirit.kinds.id,
      name: 'Mood',
      fields: { innate: ['passion'] },
    })
    expect(generate('k', 1, 1, {}, rules).fields.passions).toHaveLength(1)
  })

  it('is refused for a type or strength that does not exist', () => {
    expect(() => generate('teapot', 1)).toThrow(/no type of spirit called “teapot”/)
    expect(() => generate('allied fetch', 3)).toThrow(/does not come at Intensity 3/)
  })
})

it('a generated tradition has 1d3 + 3 friends, 1d3 neutrals and a rival', () => {
  const all = Array.from({ length: 100 }, (_, seed) =>
    traditions.schema.parse(traditions.generate!(seeded(seed), DEFAULT_RULES).fields),
  )
  expect(span(all.map(({ friendly }) => friendly.length))).toEqual([4, 6])
  expect(span(all.map(({ neutral }) => neutral.length))).toEqual([1, 3])
  for (const { friendly, neutral, enemy, rival } of all) {
    const labels = [...friendly, ...neutral, ...enemy].map(({ name, detail }) => name + detail)
    expect(new Set(labels).size).toBe(labels.length)
    expect(rival).toContain(enemy[0].detail)
  }
})
