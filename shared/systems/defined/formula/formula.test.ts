import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { seeded } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import { DEFAULT_RULES as rules, newSheet } from '@shared/rules'
import {
  addField,
  defineSystem,
  FUNCTION_HELP,
  problemsOf,
  shownFormula,
  storedFormula,
  systemFrom,
} from '..'
import { bogle, figuresIn, HEDGE } from '../testing/hedge'
import { FUNCTIONS } from './functions'
import { lookUp } from './lookup'
import { checked } from './values'

const withFormula = (formula: string) =>
  addField(HEDGE, 'spirit', { label: 'Result', type: 'figure', formula })
const SHEET = bogle({ cunning: null, skills: [{ name: 'Hide', amount: 40 }] })

describe('a formula', () => {
  it.each([
    ['2 + 3 * 4 - 6 / 4', 12.5],
    ['= (2 + 3) × 4 − 6 ÷ 2', 17],
    ['2 * 3 ^ 2', 18],
    ['-7 % 3', 2],
    ['floor(1.15 * 100)', 115],
    ['floor((7 - Might) / 2)', -2],
    ['MAX(1, min([Guard Score], 99), ceil(0.1), abs(-3), round(2.5))', 12],
    ['if(might >= 10 and not(might > 10), "even", "odd")', 'even'],
    ['if(size = “large” or 1 / (might - 10), 1, 2)', 1],
    ['size <> "Small"', 1],
    ['1d20 + bonus', '1d20+3'],
    ['2D6 + (2 - bonus)', '2d6-1'],
    ['(body - 1d4) * 5', '(7d8+3-1d4)×5'],
    ['1d6 - body', '1d6-(7d8+3)'],
    ['average(body)', 34.5],
    ['average(2d20kh1)', 13.825],
    ['count(body) + count(skills)', 8],
    ['amount(skills, "hide")', 40],
    ['join(signed(bonus), " to hit", cunning)', '+3 to hit'],
    ['[By cunning](9.5)', 'Dull'],
    ['byCunning(10)', 'Sly'],
    ['byCunning(-1)', null],
    ['cunning + 1', null],
    ['if(cunning > 1, 1, 2)', null],
    ['first(cunning, amount(skills, "Swim"), 0, 5)', 0],
  ])('%s comes to %s', (formula, value) => {
    expect(problemsOf(withFormula(formula))).toEqual([])
    expect(figuresIn(withFormula(formula), SHEET).result).toBe(value)
  })

  it.each([
    ['might +', /cannot be read/],
    ['(might', /cannot be read/],
    ['Guard Score', /in brackets/],
    ['1 < might <= 5', /two things at a time/],
    ['mite + 1', /called “mite”/],
    ['sqr(4)', /function or table is called “sqr”/],
    ['floor(1, 2)', /takes 1 value, not 2/],
    ['might / (2 - 2)', /divides by zero/],
    ['9 ^ 9 ^ 9', /million million/],
    ['"a" + 1', /“a” is not dice|not a number/],
    ['1000d6', /more than 100 dice/],
    ['result + 1', /from itself/],
    ['strength', /called “strength”/],
    ['might.constructor', /cannot be read/],
    ['constructor("return 1")()', /cannot be read/],
    ['toString(1)', /No function or table/],
    ['might | 1', /cannot use the sign/],
    ['1+'.repeat(LIMITS.formulaLength) + '1', /longer than 1000/],
  ])('is refused beside its field, and comes to blank (%#)', (formula, message) => {
    expect(problemsOf(withFormula(formula))).toEqual([
      { path: 'spirit.fields.result.formula', message: expect.stringMatching(message) },
    ])
    expect(figuresIn(withFormula(formula), SHEET)).toMatchObject({ result: null, guard: 12 })
  })

  it('that goes wrong on one sheet says so there', () => {
    const { spirit } = systemFrom(withFormula('20 / (might - 10)'))
    expect(spirit.problems(bogle(), rules)).toEqual(['Result cannot be worked out. It divides by zero.'])
    expect(spirit.stats(bogle({ might: 14 }), rules).result).toBe(5)
  })

  const chain = (formulaAt: (index: number) => string) =>
    defineSystem({
      id: 'chain',
      name: 'Chain',
      strength: { tier: '1' },
      spirit: {
        fields: Array.from({ length: LIMITS.systemParts }, (_, index) =>
          index === 0
            ? { key: 'f0', type: 'text' }
            : { key: `f${index}`, type: 'figure', formula: formulaAt(index) },
        ).reverse(),
      },
    })

  it('names the others in its circle, which an override breaks for its sheet', () => {
    const circle = chain((index) => ({ 1: 'f2', 2: 'f1' })[index] ?? 'f1 + 1')
    expect(
      problemsOf(circle)
        .map(({ path, message }) => [path, message])
        .sort(),
    ).toEqual(
      ['f1', 'f2'].map((key) => [
        `spirit.fields.${key}.formula`,
        '“f1” and “f2” are worked out from each other, in a circle.',
      ]),
    )
    expect(figuresIn(circle, { ...newSheet('', {}), overrides: { f1: 4 } }).f3).toBe(5)
  })

  it('cannot grow without bound by doubling', () => {
    const doubling = chain((index) => `join(f${index - 1}, f${Math.max(0, index - 2)})`)
    const { spirit } = systemFrom(doubling)
    expect(spirit.problems(newSheet('', { f0: 'ab' }), rules)[0]).toMatch(/more than 2000 characters/)
    expect(spirit.derive(newSheet('', {}), rules).at(-1).blanks).toEqual(['f0'])
  })

  const WORDS = 'might bonus size body skills result strength d6 2d8! 0 1 0.5 999999 "a" "" ] ?'.split(' ')
  const { formula: anyFormula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...WORDS, '[Guard Score]'),
      fc
        .tuple(tie('formula'), fc.constantFrom(...'+ - * / % ^ = < and or'.split(' ')), tie('formula'))
        .map((parts) => parts.join(' ')),
      fc
        .tuple(
          fc.constantFrom(...Object.keys(FUNCTIONS), 'bySize', '[By cunning]', '-'),
          fc.array(tie('formula'), { minLength: 1, maxLength: 2 }),
        )
        .map(([name, parts]) => `${name}(${parts.join(', ')})`),
    ),
  }))

  it('of any kind breaks nothing, and means the same once shown and stored again', () => {
    fc.assert(
      fc.property(anyFormula, (formula) => {
        const own = addField(withFormula(formula), 'spirit', { from: formula, to: formula, shownIf: formula })
        const definition = { ...own, strength: { ...own.strength, tier: formula } }
        const { spirit } = systemFrom(definition)
        const made = spirit.generate({ kind: '', strength: 2, locked: {} }, seeded(1), rules)
        const seen = [SHEET, made].map((sheet) => [
          spirit.statblock(sheet, rules),
          spirit.fromEssence(spirit.toEssence(sheet, rules), rules),
          problemsOf(definition),
        ])
        expect(JSON.stringify(seen)).not.toMatch(/undefined|NaN|Infinity|\[object/)
        const again = storedFormula(definition, 'spirit', shownFormula(definition, 'spirit', formula))
        expect(figuresIn(withFormula(again), SHEET)).toEqual(figuresIn(withFormula(formula), SHEET))
      }),
      { numRuns: 40 },
    )
  })

  it('has help for every function', () => {
    expect(FUNCTION_HELP.map(({ name }) => name).sort()).toEqual(Object.keys(FUNCTIONS).sort())
  })
})

it.each([
  ['3 or less', '4–9', '10 or more'],
  ['≤3', '4 to 9', '≥ 10'],
  ['Up to 3', 'Up to 9', 'Over 9'],
  ['<4', '<10', '>9'],
  ['3 and under', '4', '10 and up'],
])('looks up the bands %j, %j and %j', (...bands) => {
  const rows = bands.map((when, row) => ({ when, value: String(row) }))
  const { apply } = lookUp({ key: 'bands', label: '', rows })
  expect([-2, 3, 4, 9, 10, 50].map((sought) => apply(null, [() => sought]))).toEqual([0, 0, 1, 1, 2, 2])
})

it('adds decimals as on paper', () => {
  expect([0.1 + 0.2, 7 * 0.1, 1 / 3].map(checked)).toEqual([0.3, 0.7, 1 / 3])
})
