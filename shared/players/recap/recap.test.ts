import fc from 'fast-check'
import { expect, it } from 'vitest'
import { discard, edited, emptyCampaign, NEWS_TABLES, recordsOf } from '@shared/campaign'
import { writeLog } from '@shared/play'
import { findClue } from '@shared/story/clues'
import { addSession, beginSession, logOfSession } from '@shared/story/sessions'
import { afterSteps, anySteps, EVERY_ACTION } from '@shared/testing/laws'
import { markedCampaign, unexcusedMarks } from '../edition/testing/marked'
import { endWithRecap, redraftRecap, writeRecap } from '.'
import { draftRecap } from './draft-recap'

const start = edited(emptyCampaign({ name: 'Coast' }), (draft) => {
  for (const id of ['Inn', 'Ford', 'Fen']) draft.put('locations', { id, name: id, revealed: true })
  draft.put('locations', { id: 'Crypt', name: 'Crypt' })
  for (const id of ['Wisp', 'Hag']) draft.put('spirits', { id, name: id })
  draft.put('truths', { id: 'truth', name: 'The reeve did it' })
  draft.put('clues', { id: 'Bell', name: 'Bell', truthId: 'truth', notes: 'Sold to [[Hag]].%% By him.%%' })
  const [from, to] = ['Wisp', 'Hag'].map((id) => ({ table: 'spirits', id }))
  draft.put('relations', { id: 'tie', from, label: 'serves', to })
  beginSession(draft, addSession(draft, 'a').id)
})
const after = (...edits) => edits.reduce((campaign, edit) => edited(campaign, edit), start)
const goTo = (locationId) => (draft) =>
  draft.updateSettings({ scene: { ...draft.campaign.settings.scene, locationId } })
const reveal =
  (table, id, revealed = true) =>
  (draft) =>
    draft.update(table, id, { revealed })
const find = (draft) => findClue(draft, 'Bell')
const end = (draft) => endWithRecap(draft, 'a')
const recapAfter = (...edits) => after(...edits, end).sessions.get('a').recap

it('tells where the party went, and what it learned at each place', () => {
  expect(
    recapAfter(
      ...['Inn', 'Ford', 'Fen'].map(goTo),
      reveal('spirits', 'Wisp'),
      reveal('spirits', 'Hag'),
      reveal('relations', 'tie'),
      goTo('Inn'),
      find,
    ).split('\n\n'),
  ).toEqual([
    'The party set out from [[Inn]] and went on to [[Fen]] by way of [[Ford]]. There they came to know of [[Wisp]] and [[Hag]]. They also learned that [[Wisp]] serves [[Hag]].',
    'They returned to [[Inn]]. There they found a clue:',
    '- [[Bell]]. Sold to Hag.',
  ])
})

it('names no hidden place or being, and credits no other place with what was found there', () => {
  expect(recapAfter(goTo('Inn'), goTo('Crypt'), reveal('relations', 'tie'), find)).toBe(
    'The party began at [[Inn]].\n\nLater they found a clue:\n\n- [[Bell]]. Sold to ???.',
  )
})

it('leaves out what was taken back or deleted', () => {
  expect(
    recapAfter(
      reveal('spirits', 'Wisp'),
      reveal('spirits', 'Hag'),
      find,
      reveal('spirits', 'Wisp', false),
      (draft) => discard(draft, 'spirits', ['Hag'], 0),
      (draft) => draft.update('clues', 'Bell', { foundAt: null }),
    ),
  ).toBe('')
})

it('links to the revealed one of two namesakes', () => {
  const namesake = (draft) => draft.update('locations', 'Crypt', { name: 'Wisp' })
  expect(recapAfter(namesake, reveal('spirits', 'Wisp'))).toBe('The party came to know of [[Wisp#spirit]].')
})

it('keeps the GM’s words until asked to replace them', () => {
  const again = (where) => (draft) => redraftRecap(draft, draft.get('sessions', 'a'), where)
  const edits = [
    goTo('Inn'),
    end,
    (draft) => writeRecap(draft, 'a', 'Mine.'),
    (draft) => beginSession(draft, 'a'),
    end,
  ]
  const sessionAfter = (...more) => after(...edits, ...more).sessions.get('a')
  expect(sessionAfter()).toMatchObject({ recap: 'Mine.', recapEdited: true })
  expect(sessionAfter(again('after'))).toMatchObject({
    recap: 'Mine.\n\nThe party began at [[Inn]].',
    recapEdited: true,
  })
  expect(sessionAfter(again())).toMatchObject({ recap: 'The party began at [[Inn]].', recapEdited: false })
})

it('gives a session the entries written during it, in that order, though the clock goes back', () => {
  const write = (title, clock) => (draft) => [draft.updateSettings({ clock }), writeLog(draft, title)]
  const campaign = after(write('First', 900), write('Second', 100), end, write('Afterwards', 500))
  expect(logOfSession(campaign.log, 'a').map(({ title }) => title)).toEqual(['First', 'Second'])
})

it('drafts no secret, though every record was visited, revealed or found', { timeout: 120_000 }, () =>
  fc.assert(
    fc.asyncProperty(anySteps(EVERY_ACTION, 6), async (steps) => {
      const campaign = await afterSteps(markedCampaign(), steps)
      const beats = NEWS_TABLES.flatMap((table) =>
        recordsOf(campaign, table).map(({ id }) => ({
          kind: { locations: 'visited', clues: 'found' }[table] ?? 'revealed',
          what: { table, id },
        })),
      )
      const recap = draftRecap(campaign, { beats })
      expect(recap).toMatch(/^The party set out .*came to know of/s)
      expect(unexcusedMarks(recap, campaign)).toEqual([])
    }),
    { numRuns: 4 },
  ),
)
