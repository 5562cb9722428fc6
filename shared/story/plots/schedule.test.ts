import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { range } from 'es-toolkit'
import { discard, edited, restoreDiscarded } from '@shared/campaign'
import { DAY, DEFAULT_CALENDAR, holds } from '@shared/world/calendar'
import { readLocation } from '@shared/world/veil'
import { sightingsBetween } from '../sightings'
import { describeEffect, dueSteps, foreseen, hasLostOwner, hasLostPlace, scheduleOf } from '.'
import { firstMinute } from './conditions'
import { after, MANIFESTS, on, plotted, thin, time, veilFalls, when } from './testing/plotted'

const timesOf = (campaign) =>
  Object.fromEntries([...scheduleOf(campaign).byStep].map(([id, { at }]) => [id, at]))
const reasonOf = (campaign, id) => scheduleOf(campaign).byStep.get(id).reason
const steps = (...triggers) => triggers.map((trigger) => ({ trigger }))

const NIGHT = { kind: 'night' }
const ASHDAY = { kind: 'weekday', weekdayId: 'weekday-2' }

describe('a step', () => {
  it('waits from the end of the one before, and takes a past date as soon as it may', () => {
    const campaign = plotted({ A: steps(after(2), on(5), on(1), after(3)), B: steps(on(-9), on(-8)) })
    expect(timesOf(campaign)).toEqual({
      A1: time(2),
      A2: time(5),
      A3: time(5),
      A4: time(8),
      B1: time(0),
      B2: time(0),
    })
    expect(reasonOf(campaign, 'A1')).toBe('2 days after the plot begins.')
    expect(reasonOf(campaign, 'A3')).toBe('On 2 Frost 1, 12:00, or as soon after as it may.')
    expect(dueSteps(campaign).map(({ step }) => step.id)).toEqual(['B1'])
  })

  it('waits for a condition, and for its next occasion if the step before had the same', () => {
    const campaign = plotted({ A: steps(when(NIGHT), when(ASHDAY, NIGHT), when(ASHDAY, NIGHT)) })
    expect(timesOf(campaign)).toEqual({ A1: time(0, 18), A2: time(1, 0), A3: time(8, 0) })
  })

  it('waits for its trigger again after a delay', () => {
    const campaign = plotted({ A: [{ trigger: when(NIGHT), notBefore: time(3) }, { trigger: after(1) }] })
    expect(timesOf(campaign)).toEqual({ A1: time(3, 18), A2: time(4, 18) })
    expect(reasonOf(campaign, 'A1')).toBe('Next at night, but not before 4 Frost 1, 12:00.')
  })

  it('waits for a Veil that another plot thins, and holds up its own plot till then', () => {
    // 10, less 5, less 2 in the Witching Hour.
    const campaign = plotted({
      A: steps(veilFalls(3), after(1)),
      B: [{ trigger: on(20), effects: [thin(5, 'Fen')] }],
    })
    expect(timesOf(campaign)).toEqual({ B1: time(20), A1: time(21, 3), A2: time(22, 3) })
  })

  it('lets its plot go on if only a later step of it can help', () => {
    const campaign = plotted({ A: [{ trigger: veilFalls(3) }, { trigger: on(20), effects: [thin(5)] }] })
    expect(timesOf(campaign)).toEqual({ A2: time(20), A1: time(21, 3) })
  })

  it('waits for a Manifestation of its owner, or of any spirit of its court', () => {
    const plots = { A: steps(MANIFESTS, MANIFESTS), B: steps(MANIFESTS) }
    const campaign = plotted(plots, { owners: { B: { table: 'courts', id: 'Reeds' } } })
    const all = sightingsBetween(campaign, { start: time(0), end: time(3000) }).filter(
      ({ level }) => level === 'manifestation',
    )
    const [first, second] = all.filter(({ spiritId }) => spiritId === 'Miller')
    expect(timesOf(campaign)).toEqual({ A1: first.at, A2: second.at, B1: all[0].at })
  })

  it.each([
    ['a mortal’s Manifestation', MANIFESTS, { table: 'mortals', id: 'Asha' }, 'Asha is a mortal'],
    ['a deleted owner', MANIFESTS, null, 'owner was deleted'],
    ['a deleted place', veilFalls(9, null), null, 'was deleted'],
    ['a DC never reached', veilFalls(0), null, 'does not fall to DC 0 within a year'],
    ['a condition that never holds', when(NIGHT, { kind: 'day' }), null, 'No time in the next 10 years'],
  ])('says why it cannot fire, and blocks nothing: %s', (_, trigger, owner, reason) => {
    const campaign = plotted({ A: steps(on(1), trigger, after(2)) }, { owners: { A: owner } })
    expect(timesOf(campaign)).toEqual({ A1: time(1), A2: null, A3: time(3) })
    expect(reasonOf(campaign, 'A2')).toContain(reason)
  })

  it('knows that its place was deleted, until that is restored or it is given another', () => {
    const placed = plotted({
      A: [
        { trigger: on(1), locationId: 'Mill' },
        { trigger: on(2), effects: [thin(1)] },
      ],
    })
    const lost = (campaign) => [...campaign.plotSteps.values()].filter((step) => hasLostPlace(campaign, step))
    const deleted = edited(placed, (draft) => discard(draft, 'locations', ['Fen'], 0))
    expect(lost(deleted)).toMatchObject([{ id: 'A1' }])
    expect(timesOf(deleted)).toEqual({ A1: time(1), A2: time(2) })
    expect(lost(edited(deleted, (draft) => restoreDiscarded(draft, [...deleted.trash.keys()][0])))).toEqual(
      [],
    )
    expect(lost(edited(deleted, (draft) => draft.update('plotSteps', 'A1', { locationId: 'Cave' })))).toEqual(
      [],
    )
  })

  it('knows a deleted owner from one that was never chosen', () => {
    const campaign = edited(plotted({ A: [], B: [] }, { owners: { B: null } }), (draft) =>
      discard(draft, 'spirits', ['Miller'], 0),
    )
    expect([...campaign.plots.values()].map((plot) => hasLostOwner(campaign, plot))).toEqual([true, false])
  })

  it('outlives its spirit and place, and skips the effects that needed them', () => {
    const effects = [thin(4), { kind: 'move', spiritId: 'Miller', locationId: 'Cave' }, thin(1, 'Cave')]
    const campaign = edited(plotted({ A: [{ trigger: on(1), effects }] }), (draft) => {
      draft.remove('spirits', ['Miller'])
      draft.remove('locations', ['Mill'])
    })
    expect(campaign.plotSteps.get('A1').effects.map((effect) => describeEffect(campaign, effect))).toEqual([
      'The Veil at a place thins by 4 for good: skipped, since its place was deleted, or never chosen.',
      'A spirit moves to Cave: skipped, since its spirit was deleted, or never chosen.',
      'The Veil at Cave thins by 1 for good.',
    ])
    expect([...foreseen(campaign, time(1)).veilChanges.values()]).toMatchObject([{ locationId: 'Cave' }])
  })
})

it('finds the minute at which a condition first holds, as a scan of every minute does', () => {
  const hour = fc.nat(DAY)
  const clause = fc.oneof(
    fc.constantFrom(NIGHT, { kind: 'day' }, ASHDAY),
    fc.record({ kind: fc.constant('hours'), from: hour, to: hour }),
    fc.nat(3 * DAY).map((from) => ({ kind: 'between', from, to: from + 2000 })),
  )
  fc.assert(
    fc.property(fc.array(clause, { minLength: 1, maxLength: 3 }), fc.nat(DAY), (of, start) => {
      const [condition, end] = [{ kind: 'all', of }, start + 3 * DAY]
      const scanned = range(start, end).find((minute) => holds(DEFAULT_CALENDAR, condition, minute))
      expect(firstMinute(DEFAULT_CALENDAR, condition, { start, end })).toBe(scanned ?? null)
    }),
  )
})

describe('the future', () => {
  const campaign = plotted({ A: [{ trigger: on(2), effects: [thin(4)] }, { trigger: on(9) }] })

  it('is the campaign itself before the first step, and one value between two steps', () => {
    expect(foreseen(campaign, time(2) - 1)).toBe(campaign)
    expect(foreseen(campaign, time(2))).toBe(foreseen(campaign, time(8)))
  })

  it('labels what a step adds to a reading', () => {
    const { value, steps } = readLocation(foreseen(campaign, time(3)), 'Mill', time(3))
    expect([value, steps[1].label]).toEqual([6, 'A1, if nobody intervenes'])
  })

  it('has room for the label after the longest name', () => {
    const long = plotted({ A: [{ name: '🌒'.repeat(150), trigger: on(1), effects: [thin(1)] }] })
    expect([...foreseen(long, time(1)).veilChanges.values()][0].reason).toMatch(/…, if nobody intervenes$/)
  })
})
