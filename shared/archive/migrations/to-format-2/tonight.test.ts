import { expect, it } from 'vitest'
import { edited, restoreDiscarded } from '@shared/campaign'
import { currentSession, pin } from '@shared/story/sessions'
import { loadCampaign } from '../../load'
import { tonightToSession } from './tonight'

const record = (id, tonight) => ({ id, name: id, tonight })
const deletion = (id, ...changes) => ({ id, name: id, deletedAt: 0, changes })
const pinsOf = (campaign) => currentSession(campaign).pins.map(({ table, id }) => `${table}/${id}`)
const load = (tables) => loadCampaign({ settings: [{ id: 'settings', name: 'Fen' }], ...tables }, 1)

it('moves the flags to one session', () => {
  expect(
    tonightToSession({ spirits: [record('a', true), record('b', false)], zones: [record('a', true)] }),
  ).toEqual({
    spirits: [
      { id: 'a', name: 'a' },
      { id: 'b', name: 'b' },
    ],
    zones: [{ id: 'a', name: 'a' }],
    trash: [],
    sessions: [
      {
        id: 'first-session',
        name: 'Session 1',
        order: 1,
        pins: [
          { table: 'zones', id: 'a' },
          { table: 'spirits', id: 'a' },
        ],
      },
    ],
  })
})

it('makes no session where nothing was pinned', () => {
  expect(load({ notes: [record('a', false)] }).sessions.size).toBe(0)
})

it('pins a deleted record again when it is restored, beside what has been pinned since', () => {
  const campaign = load({
    notes: [record('kept', false)],
    trash: [
      deletion('one', { table: 'spirits', before: record('wisp', true), after: null }),
      deletion(
        'two',
        { table: 'locations', before: record('fen', true), after: null },
        { table: 'notes', before: record('kept', true), after: record('kept', true) },
      ),
    ],
  })
  expect(pinsOf(campaign)).toEqual([])
  expect(pinsOf(edited(campaign, (draft) => restoreDiscarded(draft, 'two')))).toEqual(['locations/fen'])
  const restored = edited(campaign, (draft) => {
    pin(draft, [{ table: 'notes', id: 'kept' }])
    for (const id of ['one', 'two']) restoreDiscarded(draft, id)
  })
  expect(pinsOf(restored)).toEqual(['spirits/wisp', 'locations/fen', 'notes/kept'])
})
