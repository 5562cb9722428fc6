import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { dueSteps } from '@shared/story/plots'
import { after, on, plotted, thin, time, veilFalls } from '@shared/story/plots/testing/plotted'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { DAY } from '@shared/world/calendar'
import { advanceClock, agenda, avert, chronicle, delay, inTimeOrder, letHappen, perform } from '.'

const EFFECTS = [
  thin(4),
  { kind: 'move', spiritId: 'Miller', locationId: 'Cave' },
  { kind: 'attitude', spiritId: 'Wisp', attitude: 'friendly' },
  { kind: 'crossing', crossingId: 'Door' },
  { kind: 'clue', clueId: 'Ledger' },
]
const PLOTS = {
  A: [
    { trigger: on(2), words: 'The wheel stops.', omen: 'Flour tastes of mud.', effects: EFFECTS },
    { trigger: after(3) },
  ],
}
const moved = (campaign, day, options = {}) =>
  edited(campaign, (draft) => advanceClock(draft, time(day), options))
const logOf = ({ log }) => inTimeOrder(log).map(({ at, title, lines }) => [at, title, ...lines])
const comingOf = (campaign) => agenda(campaign).map(({ at, label }) => [at, label])

describe('a step that comes due', () => {
  const stopped = moved(plotted(PLOTS), 30)

  it('stops the clock, and holds it until the GM decides', () => {
    expect([stopped.settings.clock, stopped.veilChanges.size, logOf(stopped)]).toEqual([time(2), 0, []])
    expect(dueSteps(stopped).map(({ step }) => step.id)).toEqual(['A1'])
    expect(comingOf(stopped)).toEqual([
      [time(2), 'A: A1'],
      [time(5), 'A: A2'],
    ])
    expect(moved(stopped, 30, { passRolls: true })).toEqual(stopped)
  })

  it('stops the time that a procedure spends', () => {
    const attempt = {
      system: BUILT_IN_SYSTEMS[0],
      title: 'Vigil',
      seed: '',
      run: (play) => play.spend(time(9)),
    }
    expect(perform(plotted(PLOTS), attempt, []).passage).toMatchObject({
      reached: time(2),
      stoppedFor: 'A: A1',
    })
  })

  it('has all its effects when it happens, and only once', () => {
    const campaign = edited(stopped, (draft) => letHappen(draft, 'A1'))
    expect([...campaign.veilChanges.values()]).toMatchObject([
      { id: 'A1-veil-0', reason: 'A1', locationId: 'Mill', amount: -4, start: time(2) },
    ])
    expect([...campaign.spirits.values()]).toMatchObject([{ locationId: 'Cave' }, { attitude: 'friendly' }])
    expect([campaign.crossings.get('Door').closed, campaign.clues.get('Ledger').foundAt]).toEqual([
      false,
      time(2),
    ])
    expect(logOf(campaign)).toEqual([
      [
        time(2),
        'A: A1',
        'The wheel stops.',
        'Omen: Flour tastes of mud.',
        'The Veil at Mill thins by 4 for good.',
        'Miller moves to Cave.',
        'Wisp turns friendly.',
        'The crossing from Mill to Cave opens.',
        'The clue “Ledger” comes to light.',
      ],
    ])
    expect(() => edited(campaign, (draft) => letHappen(draft, 'A1'))).toThrow('has already happened')
  })

  it('takes the later steps with it when delayed', () => {
    const campaign = edited(stopped, (draft) => delay(draft, 'A1', time(6)))
    expect(comingOf(campaign)).toEqual([
      [time(6), 'A: A1'],
      [time(9), 'A: A2'],
    ])
    expect(logOf(campaign)).toEqual([
      [time(2), 'Delayed: A: A1', 'It will not happen before 7 Frost 1, 12:00.'],
    ])
    expect(() => edited(stopped, (draft) => delay(draft, 'A1', time(2)))).toThrow('still to come')
  })

  it('does nothing when averted, and the next waits from then', () => {
    const campaign = edited(stopped, (draft) => avert(draft, 'A1'))
    expect([campaign.veilChanges.size, comingOf(campaign)]).toEqual([0, [[time(5), 'A: A2']]])
    expect(logOf(campaign)).toEqual([[time(2), 'Averted: A: A1']])
  })
})

describe('letting all happen', () => {
  const passed = moved(plotted(PLOTS), 300, { letStepsHappen: true })

  it('is an option of one move, or a setting', () => {
    const always = moved(plotted(PLOTS, { settings: { letStepsHappen: true } }), 300)
    expect([always.settings.clock, logOf(always)]).toEqual([time(300), logOf(passed)])
    expect(logOf(passed).map(([at]) => at)).toEqual([time(2), time(5)])
  })

  it('fires nothing twice after going back and forward', () => {
    const again = moved(moved(passed, 0), 300, { letStepsHappen: true })
    expect([logOf(again), again.veilChanges]).toEqual([logOf(passed), passed.veilChanges])
  })

  it('has a moved spirit seen at its old haunt before the step, and its new one after', () => {
    const campaign = moved(plotted({ A: [{ trigger: on(200), effects: [EFFECTS[1]] }] }), 400, {
      letStepsHappen: true,
    })
    const seen = [...campaign.sightings.values()].filter(({ spiritId }) => spiritId === 'Miller')
    const where = seen.map(({ at, locationId }) => `${at <= time(200) ? 'before' : 'after'} ${locationId}`)
    expect(new Set(where)).toEqual(new Set(['before Mill', 'after Cave']))
  })

  it('waits, in one move as in two, for help that lies behind a step that cannot happen', () => {
    const campaign = plotted({
      A: [{ trigger: veilFalls(3) }, { trigger: after(5) }],
      B: [{ trigger: veilFalls(0, 'Cave') }, { trigger: on(20), effects: [thin(5, 'Fen')] }],
      C: [{ trigger: on(1), effects: [thin(-9, 'Cave')] }],
    })
    for (const stops of [[30], [2, 30]]) {
      const { log } = stops.reduce((each, day) => moved(each, day, { letStepsHappen: true }), campaign)
      // The Mill's 10, less 5, less 2 in the Witching Hour.
      expect(inTimeOrder(log).map(({ at, title }) => [at, title])).toEqual([
        [time(1), 'C: C1'],
        [time(20), 'B: B2'],
        [time(21, 3), 'A: A1'],
        [time(26, 3), 'A: A2'],
      ])
    }
  })

  it('reports progress that only rises, up to 1', () => {
    const reports = []
    moved(plotted(PLOTS), 30, { letStepsHappen: true, onProgress: (done) => reports.push(done) })
    expect(reports).toEqual(reports.toSorted((a, b) => a - b))
    expect([reports[0] >= 0, reports.at(-1)]).toEqual([true, 1])
  })
})

it('chronicles every date of a debt, however many payments are owed', () => {
  const debt = { id: 'debt', kind: 'pact', spiritId: 'Wisp', mortalId: 'Asha', since: 0, every: 7 * DAY }
  const told = chronicle(plotted(PLOTS, { bonds: [{ ...debt, due: time(-139) }] }), time(20))
  expect(told.filter(({ kind }) => kind === 'debt').map(({ at }) => at)).toEqual([time(1), time(8), time(15)])
})
