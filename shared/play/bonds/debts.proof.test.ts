import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DAY, formatTime, HOUR, parsePeriod, parseTime } from '@shared/world/calendar'
import { earth } from '@shared/world/calendar/testing/calendars'
import { FULL_PROOF } from '@shared/testing/proof'
import { agenda, inTimeOrder, paymentsOwed, settleBond } from '..'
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

it.each([
  ['1 month', '2024-1-31', ['29 February 2024', '31 March 2024', '30 April 2024', '31 May 2024']],
  ['1 year', '2024-2-29', ['28 February 2025', '28 February 2026', '28 February 2027', '29 February 2028']],
  ['2 months', '2023-12-15', ['15 February 2024', '15 April 2024', '15 June 2024', '15 August 2024']],
])('keeps a debt of every %s from %s on its date, however it is honoured', (length, first, dates) => {
  const calendar = earth(51.5, 0, 'Europe/London')
  const due = parseTime(calendar, `${first} 09:00`)
  const expected = dates.map((date) => parseTime(calendar, `${date} 09:00`))
  const [oneByOne, atOnce] = [1, 2].map(() => {
    const game = owing([{ due, every: parsePeriod(calendar, length, due) }])
    game.edit((draft) => draft.updateSettings({ calendar, clock: due }))
    return game
  })
  const debtIn = (game) => game.campaign.bonds.get('0')
  for (const [turn, next] of expected.entries()) {
    const owed = [next - 1, next].map((time) => paymentsOwed(calendar, debtIn(atOnce), time))
    expect(owed).toEqual([turn + 1, turn + 2])
    oneByOne.edit((draft) => settleBond(draft, debtIn(oneByOne)))
    expect(formatTime(calendar, debtIn(oneByOne).due)).toBe(`${dates[turn]}, 09:00`)
  }
  atOnce.wait(expected.at(-1) - due)
  expect(inTimeOrder(atOnce.campaign.log).map(({ at }) => at)).toEqual(expected)
  atOnce.edit((draft) => settleBond(draft, debtIn(atOnce), dates.length))
  expect(debtIn(atOnce)).toEqual(debtIn(oneByOne))
})
