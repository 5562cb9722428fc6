import { describe, expect, it } from 'vitest'
import { Draft, emptyCampaign } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { foreseen, scheduleOf, stepsOf } from '@shared/story/plots'
import { DAY } from '@shared/world/calendar'
import { readLocation } from '@shared/world/veil'
import { addStep, moveStep, plotFromWant } from './edits'
import { describeProgress } from './progress'

const NOW = 100 * DAY

function haunted(spirit = {}) {
  const draft = new Draft(emptyCampaign({ name: 'Test' }))
  draft.updateSettings({ clock: NOW })
  const mill = draft.put('locations', { name: 'Mill', base: 20 })
  const owner = draft.put('spirits', { name: 'Wisp', wants: 'Eels.', locationId: mill.id, ...spirit })
  return { draft, mill, owner }
}

describe('a plot from a want', () => {
  it('unfolds over the coming weeks, thins the haunt and sours the spirit', () => {
    const { draft, mill, owner } = haunted()
    const plot = plotFromWant(draft, owner)
    const { campaign } = draft
    expect(scheduleOf(campaign).coming.map(({ at }) => (at - NOW) / DAY)).toEqual([3, 10, 24])
    expect(describeProgress(campaign, plot)).toBe('First signs, in 3 days')
    const thinning = [2, 3, 10, 24].map((days) => {
      const time = NOW + days * DAY
      return (
        readLocation(foreseen(campaign, time), mill.id, time).value -
        readLocation(campaign, mill.id, time).value
      )
    })
    expect(thinning).toEqual([0, -1, -2, -4])
    expect(foreseen(campaign, NOW + 24 * DAY).spirits.get(owner.id)?.attitude).toBe('hostile')
  })

  it('has no effect that would be skipped or change nothing', () => {
    const { draft, owner } = haunted({ locationId: null, attitude: 'Hostile' })
    const { id } = plotFromWant(draft, owner)
    expect(stepsOf(draft.campaign, id).map(({ effects }) => effects)).toEqual([[], [], []])
  })

  it('is set in a court’s territory', () => {
    const { draft, mill } = haunted()
    const territory = [{ table: 'locations' as const, id: mill.id }]
    const court = draft.put('courts', { name: 'Reeds', wants: 'Rain.', territory })
    const plot = plotFromWant(draft, court)
    expect(plot.owner).toEqual({ table: 'courts', id: court.id })
    expect(stepsOf(draft.campaign, plot.id)[0]?.locationId).toBe(mill.id)
  })

  it('keeps the want from players, even once it is revealed', () => {
    const { draft, owner } = haunted({ revealed: true })
    const { id } = plotFromWant(draft, owner)
    draft.update('plots', id, { revealed: true })
    const { plots, plotSteps } = playerEdition(draft.campaign)
    expect(plots.size).toBe(1)
    expect(JSON.stringify([...plots.values(), ...plotSteps.values()])).not.toContain('Eels')
  })
})

describe('moving a step', () => {
  it('swaps neighbours that share a number, and stops at the ends', () => {
    const { draft } = haunted()
    const plot = draft.put('plots', { name: 'Flood' })
    for (let count = 0; count < 3; count++)
      draft.update('plotSteps', addStep(draft, plot.id).id, { order: 1 })
    const [first, second, third] = stepsOf(draft.campaign, plot.id)
    moveStep(draft, first!, -1)
    moveStep(draft, third!, 1)
    moveStep(draft, first!, 1)
    expect(stepsOf(draft.campaign, plot.id).map(({ id }) => id)).toEqual([second!.id, first!.id, third!.id])
  })
})
