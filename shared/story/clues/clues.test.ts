import { describe, expect, it } from 'vitest'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { edited } from '@shared/campaign'
import { cluesFrom, cluesOf, findClue, waysIn } from '.'

const village = { table: 'locations', id: 'village' }
const wisp = { table: 'spirits', id: 'wisp' }
const ash = { table: 'mortals', id: 'ash' }

const mystery = edited(fenCampaign(), (draft) => {
  draft.put('truths', { id: 'truth', name: 'The miller did it' })
  draft.put('clues', { id: 'flour', name: 'Flour', truthId: 'truth', sources: [village, ash] })
  draft.put('clues', { id: 'boot', name: 'Boot', truthId: 'truth', sources: [village, wisp] })
  draft.put('clues', { id: 'stray', name: 'Stray', sources: [ash] })
})

const after = (...edits) => edits.reduce(edited, mystery)
const ways = (...edits) =>
  waysIn(after(...edits), 'truth')
    .map(({ id }) => id)
    .sort()
const stepWith = (outcome) => (draft) =>
  draft.put('plotSteps', {
    id: 'step',
    plotId: draft.put('plots', { name: 'Plot' }).id,
    order: 1,
    name: 'Step',
    trigger: { kind: 'after', minutes: 5 },
    effects: ['flour', 'boot'].map((clueId) => ({ kind: 'clue', clueId })),
    outcome,
  })
const killAsh = (draft) => draft.update('mortals', 'ash', { ended: true })
const razeVillage = (draft) => draft.remove('locations', ['village'])

describe('the ways in to a truth', () => {
  it('count a source of two clues once', () => expect(ways()).toEqual(['ash', 'village', 'wisp']))

  it('leave out the dead and the deleted', () => expect(ways(killAsh, razeVillage)).toEqual(['wisp']))

  it('keep a found clue whose sources are gone', () =>
    expect(ways((draft) => findClue(draft, 'flour'), killAsh, razeVillage)).toEqual(['flour', 'wisp']))

  it('count a step once, unless it is over and gave nothing', () => {
    const happened = stepWith({ kind: 'happened', at: 0 })
    expect(ways(stepWith(null))).toEqual(['ash', 'step', 'village', 'wisp'])
    expect(ways(happened, (draft) => findClue(draft, 'boot'))).toContain('step')
    expect(ways(happened)).not.toContain('step')
    expect(ways(stepWith({ kind: 'averted', at: 0 }))).not.toContain('step')
  })
})

it('lists what a source can give, by name', () =>
  expect(cluesFrom(mystery, village).map(({ id }) => id)).toEqual(['boot', 'flour']))

it('keeps the clues of a deleted truth', () => {
  const left = after((draft) => draft.remove('truths', ['truth']))
  expect(cluesOf(left, null).map(({ id }) => id)).toEqual(['boot', 'flour', 'stray'])
})

it('reveals a clue when it is found, and keeps the first time', () => {
  const found = after((draft) => [0, 90].map((at) => findClue(draft, 'boot', at)))
  expect(found.clues.get('boot')).toMatchObject({ foundAt: 0, revealed: true })
})
