import { expect, it } from 'vitest'
import { marginOfError, simulateFights, type FightRequest } from '..'
import { Game } from '../testing/game'

function twins() {
  const game = new Game('mythras')
  for (const name of ['Castor', 'Pollux']) game.spirit(name, { ins: 10, pow: 14, cha: 11 })
  game.spirit('Titan', { ins: 20, pow: 40, cha: 20 })
  return game.campaign
}

const request = (first: string[], second: string[]): FightRequest => ({
  systemId: 'mythras',
  sides: [first, second],
  fights: 2000,
  seed: 'fair',
})

it('gives the margins of Wilson’s interval', () => {
  // 50 of 100 gives 40.38% to 59.62%; 0 of 100 gives 0 to 3.70%; 10 of 100 gives 5.52% to 17.44%.
  expect(marginOfError(50, 100)).toBeCloseTo(0.0962, 4)
  expect(marginOfError(0, 100)).toBeCloseTo(0.037, 4)
  expect(marginOfError(10, 100)).toBeCloseTo(0.0744, 4)
})

it('finds that a far stronger spirit nearly always wins, and reports its progress', () => {
  const progress: number[] = []
  const { endings, tactics } = simulateFights(twins(), request(['Castor'], ['Titan']), (done) =>
    progress.push(done),
  )
  expect(endings[0]!.ending).toBe('Victory for Titan')
  expect(endings[0]!.chance).toBeGreaterThan(0.95)
  expect(endings.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10)
  expect(tactics).toContain('Nobody flees')
  expect([progress.length, progress.at(-1)]).toEqual([50, 1])
})

it('finds twins about even, and the same again from the same seed', () => {
  const verdict = simulateFights(twins(), request(['Castor'], ['Pollux']))
  expect(verdict.endings[0]!.chance).toBeLessThan(0.56)
  expect(simulateFights(twins(), request(['Castor'], ['Pollux']))).toEqual(verdict)
})

it('refuses an empty side, and rules without spirit combat', () => {
  expect(() => simulateFights(twins(), request(['Castor'], []))).toThrow('someone on each side')
  expect(() => simulateFights(twins(), { ...request(['Castor'], ['Pollux']), systemId: 'veil' })).toThrow(
    'no spirit combat',
  )
})
