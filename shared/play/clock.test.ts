import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DAY, HOUR } from '@shared/world/calendar'
import { edited, toDocument, type Campaign } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { FULL_PROOF } from '@shared/testing/proof'
import { advanceClock, agenda, allTimers, inTimeOrder, paymentsOwed, settleBond, type Passage } from '.'
import { timerAttempt } from './clock'
import { Game } from './testing/game'
import { anyScene, improvise, playAtRandom } from './testing/improvise'

const WEEK = 7 * DAY
const NOON = 12 * HOUR

/** Moves the clock to `end` in strides, answering whatever it stops for with dice that depend only on the stop. */
function liveUntil(start: Campaign, end: number, stride: number) {
  let campaign = start
  const stops: string[] = []
  for (let stopped = false; stopped || campaign.settings.clock < end;) {
    const to = Math.min(end, campaign.settings.clock + stride)
    let passage!: Passage
    campaign = edited(campaign, (draft) => (passage = advanceClock(draft, to)))
    stopped = passage.stoppedFor !== null
    if (!stopped) continue
    const stop = `${passage.reached} ${passage.stoppedFor}`
    if (stops.filter((each) => each === stop).length > 5) throw new Error(`The clock is stuck at ${stop}`)
    stops.push(stop)
    const due = allTimers(campaign).find(({ label }) => label === passage.stoppedFor)!
    campaign = improvise(campaign, timerAttempt(due), seeded(`${stop}/${stops.length}`))
  }
  // Ids are made afresh each time.
  const { bonds, ...rest } = toDocument(campaign)
  const withoutIds = (records: readonly { id: string }[]) =>
    records.map(({ id, ...record }) => JSON.stringify(record))
  return { ...rest, stops, bonds: withoutIds(bonds).sort(), log: withoutIds(inTimeOrder(campaign.log)) }
}

it('passes a week in one jump just as in short steps, after any play in any system', () => {
  const timed = new Set<string>()
  let stops = 0
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const random = seeded(seed)
      const start = playAtRandom(anyScene(random), random, 40)
      const end = start.settings.clock + WEEK
      for (const each of agenda(start))
        if (each.at <= end) timed.add('timer' in each ? each.timer.system.id : 'debt')
      const jumped = liveUntil(start, end, WEEK)
      stops += jumped.stops.length
      expect(jumped).toEqual(liveUntil(start, end, FULL_PROOF ? 10 : 50))
    }),
    { numRuns: FULL_PROOF ? 100 : 12 },
  )
  expect(timed).toEqual(new Set(['veil', 'mythras', 'runequest', 'osr', 'rip', 'percentile', 'debt']))
  expect(stops).toBeGreaterThan(0)
}, 900_000)

function haunting() {
  const game = new Game('veil', { base: 10 })
  game.spirit('Ghost', { hd: '4' })
  game.mortal('Asha', {})
  return game
}

const owing = (game: Game, bond: object) =>
  game.edit((draft) =>
    draft.put('bonds', { id: 'debt', kind: 'pact', spiritId: 'Ghost', mortalId: 'Asha', since: 0, ...bond }),
  )

const debtIn = (game: Game) => game.campaign.bonds.get('debt')

describe('a roll on the way', () => {
  function possessed() {
    const game = haunting()
    game.act('Ghost', 'Possess', 20, 1)
    return { game, due: [...game.campaign.bonds.values()][0]!.due! }
  }

  it('stops the clock at its minute, until it is made', () => {
    const { game, due } = possessed()
    expect(game.wait(WEEK)).toMatchObject({ reached: due, stoppedFor: 'Asha saves to repel Ghost' })
    expect(game.wait(10).reached).toBe(due)
    game.resolveDue(20)
    expect(game.wait(WEEK)).toMatchObject({ reached: due + WEEK, stoppedFor: null })
  })

  it('lets what falls due in the same minute happen, and nothing later', () => {
    const { game, due } = possessed()
    owing(game, { due, every: 1 })
    const debts = game.wait(WEEK).happened.filter(({ label }) => label.startsWith('Pact'))
    expect(debts).toEqual([{ at: due, label: 'Pact falls due: Ghost and Asha' }])
  })

  it('waits at the table, overdue, if the GM carries on', () => {
    const { game, due } = possessed()
    game.edit((draft) => advanceClock(draft, due + DAY, { passRolls: true }))
    expect(game.wait(10)).toMatchObject({ reached: due + DAY + 10, stoppedFor: null })
    expect(agenda(game.campaign)[0]).toMatchObject({ at: due, label: 'Asha saves to repel Ghost' })
  })
})

describe('a debt', () => {
  it('is announced each time it comes round, with who owes what', () => {
    const game = haunting()
    owing(game, { due: NOON + DAY, every: 3 * DAY, mortalOwes: 'An eel' })
    expect(game.wait(WEEK).happened.map(({ at }) => (at - NOON) / DAY)).toEqual([1, 4, 7])
    expect(inTimeOrder(game.campaign.log)[0]!.lines).toEqual(['Asha owes: An eel'])
    expect(agenda(game.campaign).map(({ at }) => at)).toEqual([NOON + DAY, NOON + 10 * DAY])
  })

  it('is due until it is honoured, which pays that date and not the next', () => {
    const game = haunting()
    owing(game, { due: NOON + WEEK, every: WEEK })
    const dates = () => agenda(game.campaign).map(({ at }) => (at - NOON) / WEEK)
    game.wait(WEEK)
    expect(dates()).toEqual([1, 2])
    game.edit((draft) => settleBond(draft, debtIn(game)))
    expect(dates()).toEqual([2])
  })

  it('runs into arrears, which are paid oldest first or all at once', () => {
    const game = haunting()
    owing(game, { due: NOON + WEEK, every: WEEK })
    game.wait(4 * WEEK + DAY)
    expect(inTimeOrder(game.campaign.log).at(-1).lines).toEqual(['4 payments are now owed.'])
    game.edit((draft) => settleBond(draft, debtIn(game)))
    expect(paymentsOwed(game.campaign.settings.calendar, debtIn(game), game.context.now)).toBe(3)
    game.edit((draft) => settleBond(draft, debtIn(game), 3))
    expect(debtIn(game).due).toBe(NOON + 5 * WEEK)
  })

  it('that falls due once is announced once, and stays overdue', () => {
    const game = haunting()
    owing(game, { due: NOON + HOUR })
    expect([HOUR, HOUR].map((minutes) => game.wait(minutes).happened.length)).toEqual([1, 0])
    expect(agenda(game.campaign).map(({ at }) => at)).toEqual([NOON + HOUR])
  })

  it('is announced even under rules that keep no timer for it', () => {
    const game = haunting()
    owing(game, { kind: 'possession', system: 'runequest', due: NOON + HOUR })
    expect(game.wait(DAY).happened).toHaveLength(1)
  })

  it('of every minute is counted through a jump of years, and logged twelve times', () => {
    const game = haunting()
    owing(game, { due: NOON + 1, every: 1 })
    expect(game.wait(1000 * DAY)).toMatchObject({ reached: NOON + 1000 * DAY, stoppedFor: null })
    expect([
      paymentsOwed(game.campaign.settings.calendar, debtIn(game), game.context.now),
      game.campaign.log.size,
    ]).toEqual([1_440_000, 12])
  })
})

it('going back only sets the clock', () => {
  const game = haunting()
  game.act('Ghost', 'Veil Check', 10)
  const { spirits } = game.campaign
  expect(game.wait(-DAY)).toEqual({ reached: NOON - DAY, happened: [], stoppedFor: null })
  expect(game.campaign.spirits).toBe(spirits)
})
