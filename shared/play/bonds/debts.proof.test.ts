import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { FULL_PROOF } from '@shared/testing/proof'
import { agenda, inTimeOrder, settleBond } from '..'
import { Game } from '../testing/game'

const NOON = 12 * HOUR
const RUNS = { numRuns: FULL_PROOF ? 500 : 20 }

const debt = fc.record({
  due: fc.integer({ min: NOON + 1, max: 30 * DAY }),
  every: fc.option(fc.integer({ min: HOUR, max: 30 * DAY })),
})

function owing(debts: object[]) {
  const game = new Game('veil')
  game.spirit('Ghost', { hd: '4' })
  game.mortal('Asha', {})
  game.edit((draft) =>
    debts.forEach((dates, id) =>
      draft.put('bonds', {
        id: `${id}`,
        kind: 'pact',
        spiritId: 'Ghost',
        mortalId: 'Asha',
        since: 0,
        mortalOwes: `${id}`,
        ...dates,
      }),
    ),
  )
  return game
}

it('passes years of debts in one move just as in many', () =>
  fc.assert(
    fc.property(
      fc.array(debt, { minLength: 1, maxLength: 20 }),
      fc.array(fc.nat(400 * DAY), { minLength: 2, maxLength: 10 }),
      (debts, strides) => {
        const [jumped, stepped] = [[strides.reduce((a, b) => a + b)], strides].map((moves) => {
          const game = owing(debts)
          for (const minutes of moves) game.wait(minutes)
          const { settings, bonds, log } = game.campaign
          return { settings, bonds, log: inTimeOrder(log).map(({ id, ...entry }) => entry) }
        })
        expect(jumped).toEqual(stepped)
      },
    ),
    RUNS,
  ))

it('shows a debt as due exactly while more of its dates have come than have been honoured', () =>
  fc.assert(
    fc.property(
      debt,
      fc.array(fc.oneof(fc.nat(20 * DAY), fc.constant('honour'))),
      ({ due, every }, steps) => {
        const game = owing([{ due, every }])
        const unpaid = Array.from({ length: every ? steps.length + 1 : 1 }, (_, turn) => due + turn * every)
        for (const step of steps) {
          if (step !== 'honour') game.wait(step)
          else if (unpaid.shift()) game.edit((draft) => settleBond(draft, game.campaign.bonds.get('0')))
          expect(agenda(game.campaign)[0]?.at).toBe(unpaid[0])
        }
      },
    ),
    RUNS,
  ))
