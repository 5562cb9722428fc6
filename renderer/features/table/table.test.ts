import { describe, expect, it } from 'vitest'
import { edited, parseRecord } from '@shared/campaign'
import { LinkIndex } from '@shared/world/prose'
import { cardsFor } from '@shared/play'
import { Game } from '@shared/play/testing/game'
import { pin } from '@shared/story/sessions'
import { readTotal } from './procedure/totals'
import { keyedActions, keyHints } from './scene/action-keys'
import { unpinnedLinks } from './tonight/linked'

describe('shortcuts', () => {
  it('are initials, and go to the chosen card or else the first', () => {
    const game = new Game('veil')
    game.mortal('Asha', {})
    for (const name of ['First', 'Second']) game.spirit(name, { hd: '2' })
    const keys = (chosen: string | null) =>
      keyedActions(cardsFor(game.campaign, [game.system]), chosen).map(
        ({ key, being, action }) => `${key} ${being?.name} ${action.label}`,
      )
    expect(keys('Asha')).toEqual(['v First Veil Check', 'o First Oppress', 'p First Possess'])
    expect(keys('Second')).toEqual(['v Second Veil Check', 'o Second Oppress', 'p Second Possess'])
  })

  it('keep their room on the cards that they are not on', () => {
    const game = new Game('veil')
    for (const name of ['First', 'Second']) game.spirit(name, { hd: '2' })
    const hints = keyHints(keyedActions(cardsFor(game.campaign, [game.system]), 'Second'))
    expect([...hints].map(([{ actorId }, { key, live }]) => [actorId, key, live])).toEqual([
      ['Second', 'v', true],
      ['First', 'v', false],
    ])
  })

  it('never clash with each other or with the view’s own', () => {
    const actions = ['Host', 'Hold', 'Open', 'Jump'].map((label) => ({
      id: label,
      label,
      common: true,
      run: () => undefined,
    }))
    const cards = [{ being: null, parts: [{ system: new Game('veil').system, status: [], actions }] }]
    const keys = keyedActions(cards, null).map(({ key, action }) => [action.label, key])
    expect(Object.fromEntries(keys)).toEqual({ Host: 'h', Open: 'o', Hold: 'l', Jump: 'u' })
  })
})

it.each([
  ['1d100', '00', 100],
  ['1d100', ' 07 ', 7],
  ['1d4-3', '1', -2],
  ['1D6+1', '1', 2],
  ['1D6+1', '6', 7],
  ['(2d6+6)×5', '7', 65],
  ['1d100+5', '00', 105],
  ['3', '', 3],
  ['1d20', '', null],
])('reads %s showing “%s” as %s', (expression, typed, total) => {
  expect(readTotal(expression, typed)).toEqual({ total })
})

it.each(['00', '1e1', '0x5', 'six', '3.5', '23'])('refuses “%s” on a d20', (typed) => {
  expect(readTotal('1d20', typed).problem).toContain('not possible on 1d20')
})

it.each([
  ['1d6+1', '7', '7 is not possible on 1d6, which gives 1 to 6.'],
  ['d66', '17', '17 is not possible on d66.'],
])('refuses what the dice of %s cannot show', (expression, typed, problem) => {
  expect(readTotal(expression, typed).problem).toBe(problem)
})

it('finds what a note links to that is not yet pinned, once each', () => {
  const game = new Game('veil')
  game.spirit('Wisp', {})
  game.mortal('Asha', {})
  const campaign = edited(game.campaign, (draft) => pin(draft, [{ table: 'mortals', id: 'Asha' }]))
  const note = parseRecord('notes', {
    id: 'plan',
    name: 'Plan',
    notes: '[[Wisp]] meets [[Asha]] and [[Nobody]].',
    secrets: '[[Wisp]] is [[Here]].',
  })
  expect(unpinnedLinks(campaign, note, new LinkIndex(campaign).names)).toEqual([
    { table: 'locations', id: 'Here' },
    { table: 'spirits', id: 'Wisp' },
  ])
})
