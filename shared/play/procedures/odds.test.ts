import { describe, expect, it } from 'vitest'
import { rollTotal, seeded } from '@shared/base/dice'
import type { RollPrompt } from '@shared/rules'
import { headlineOf, oddsOf } from '..'
import { checkAnswer } from './answers'
import { meeting } from '@shared/systems/mythras/testing/cast'
import { Game } from '../testing/game'

const rollOf = (expressions: string[], outcome?: (totals: number[]) => string): RollPrompt => ({
  kind: 'roll',
  label: 'Test',
  dice: expressions.map((expression) => ({ label: expression, expression })),
  outcome,
})

const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1)

function shares(outcomes: string[]) {
  const found: Record<string, number> = {}
  for (const outcome of outcomes) found[outcome] = (found[outcome] ?? 0) + 1 / outcomes.length
  return found
}

function expectOdds(shown: Record<string, number>, expected: Record<string, number>) {
  expect(Object.keys(shown).sort()).toEqual(Object.keys(expected).sort())
  for (const [outcome, chance] of Object.entries(expected)) expect(shown[outcome]).toBeCloseTo(chance, 10)
}

describe('the odds shown', () => {
  it('match a count of every way that the dice can fall', () => {
    const compare = ([a, b]: number[]) => (a! > b! ? 'First' : a === b ? 'BondParties' : 'Second')
    const every = faces(6).flatMap((a) =>
      faces(6).flatMap((b) => faces(8).flatMap((c) => faces(4).map((d) => compare([a + b + 1, c - d + 6])))),
    )
    const odds = oddsOf(rollOf(['2d6+1', '1d8-1d4+6'], compare))
    expectOdds(Object.fromEntries(odds.map(({ outcome, chance }) => [outcome, chance])), shares(every))
    for (const { outcome, example } of odds) expect(compare(example)).toBe(outcome)
  })

  it.each([5, 10, 15, 21, 25])(
    'for a Veil Check at DC %i are what playing all twenty faces gives',
    (base) => {
      const game = new Game('veil', { base })
      game.spirit('Ghost', { hd: '4' })
      const start = game.campaign
      const reached = faces(20).map((face) => {
        game.campaign = start
        game.act('Ghost', 'Veil Check', face)
        return String(game.status('Ghost').State).replace(/,.*/, '').replace('In the Liminal', 'Fails')
      })
      const byTheBook = faces(20).map(
        (face) =>
          ['Fails', 'Presence', 'Apparition', 'Manifestation'][
            [0, 5, 10].filter((margin) => face + 2 - base >= margin).length
          ]!,
      )
      expect(reached).toEqual(byTheBook)
      expectOdds(game.odds(), shares(byTheBook))
    },
  )

  it('are borne out by 40,000 seeded rolls of a Mythras attack', () => {
    const game = new Game('mythras')
    game.mortal('Asha', { int: 12, pow: 12, cha: 12, rank: 'Shaman', binding: 70 })
    game.spirit('Wisp', { ins: 10, pow: 14, cha: 11 })
    game.act(null, 'Start spirit combat', [10, 1])
    game.act('Asha', 'Attack', [90, 90])
    const { dice, outcome } = game.prompts[0] as RollPrompt
    const [random, rolls] = [seeded('frequencies'), 40_000]
    const seen = shares(
      faces(rolls).map(() => outcome!(dice.map(({ expression }) => rollTotal(expression, random)))),
    )
    expect(Object.keys(seen).sort()).toEqual(Object.keys(game.odds()).sort())
    for (const [name, chance] of Object.entries(game.odds()))
      expect(Math.abs(seen[name]! - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / rolls))
  })
})

describe('typed dice', () => {
  it.each([
    ['1d20', 23, '23 is not possible on 1d20, which gives 1 to 20.'],
    ['1d20', 0, '0 is not possible on 1d20'],
    ['1d20', 2.5, '2.5 is not possible on 1d20'],
    ['2d6+1', 2, '2 is not possible on 2d6+1, which gives 3 to 13.'],
    ['1d100', 101, '101 is not possible on 1d100'],
  ])('on %s cannot show %d', (expression, total, message) => {
    expect(() => checkAnswer(rollOf(['1d4', expression]), [1, total])).toThrow(message)
  })

  it('may show either end of their range', () => {
    for (const total of [3, 13]) expect(() => checkAnswer(rollOf(['2d6+1']), [total])).not.toThrow()
  })
})

describe('the headline of a roll', () => {
  const headline = (prompt: RollPrompt) => headlineOf(prompt, oddsOf(prompt))

  it('is the likeliest outcome, unless all are alike', () => {
    expect(headline(rollOf(['2d6'], String))).toEqual({
      label: 'Most likely: 7',
      chance: expect.closeTo(1 / 6),
    })
    expect(headline(rollOf(['1d8'], String))).toEqual({ label: 'Each outcome', chance: 1 / 8 })
  })

  it('is, for an attack, the chance that it succeeds and the parry does not', () => {
    const game = meeting()
    game.act(null, 'Start spirit combat', [10, 1])
    game.act('Asha', 'Attack', [90, 90])
    expect(headline(game.prompts[0])).toEqual({
      label: 'The attack hits',
      chance: expect.closeTo(0.7 * 0.25, 10),
    })
  })
})
