import { EditorState, type StateCommand } from '@codemirror/state'
import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { absorbMarker, leaveList, toggleMarks, toggleSecret } from './commands'
import { suggestTargets } from './suggestions'

/** Runs a command on a text whose selection is written between ‹ and ›. */
function after(command: StateCommand, marked: string) {
  const selection = { anchor: marked.indexOf('‹'), head: marked.indexOf('›') - 1 }
  let state = EditorState.create({ doc: marked.replace(/[‹›]/g, ''), selection })
  command({ state, dispatch: (transaction) => (state = transaction.state) })
  const { from, to } = state.selection.main
  return `${state.sliceDoc(0, from)}‹${state.sliceDoc(from, to)}›${state.sliceDoc(to)}`
}

it.each([
  ['a ‹b› c', 'a %%‹b›%% c'],
  ['a ‹›', 'a %%‹›%%'],
  ['a %%‹›%%', 'a ‹›'],
  ['a %%b‹›c%% d', 'a b‹›c d'],
  ['a %%‹b›%% c', 'a ‹b› c'],
  ['a %%b‹› open', 'a b‹› open'],
  ['‹a %%b%% c %%d›e%% f', '%%‹a b c de›%% f'],
  ['%%a%%‹b›', '%%a%%%%‹b›%%'],
  ['‹90%› sure', '%%‹90%› %% sure'],
])('marking %s as secret gives %s', (before, expected) => {
  expect(after(toggleSecret, before)).toBe(expected)
})

it('bold goes on and comes off', () => {
  expect(after(toggleMarks('**'), '‹a› b')).toBe('**‹a›** b')
  expect(after(toggleMarks('**'), '**‹a›** b')).toBe('‹a› b')
})

it.each([
  ['- a\n- -‹›', '- a\n- ‹›'],
  ['- a\n\n- *‹›', '- a\n\n* ‹›'],
  ['1. a\n2. 2.‹›', '1. a\n2. ‹›'],
  ['- a\n-   -‹›', '- a\n  - ‹›'],
  ['- [ ] a\n- [ ] -‹›', '- [ ] a\n- ‹›'],
  ['> a\n> >‹›', '> a\n> ‹›'],
])('a space after %j leaves one marker', (before, expected) => {
  expect(after(absorbMarker, before)).toBe(expected)
})

it.each([
  '* *‹›',
  'a\n\n* *‹›',
  '- a\n- b -‹›',
  '- a\n-‹›',
  '> a\n> -‹›',
  '- a\n- 1066.‹›',
  '1. a\n2. 1066.‹›',
])('a space after %j is only a space', (text) => {
  expect(after(absorbMarker, text)).toBe(text)
})

it.each([
  ['- a\n- ‹›', '- a\n\n‹›'],
  ['1. a\n2. b\n3. ‹›\n\nc', '1. a\n2. b\n\n‹›\n\nc'],
  ['- [ ] a\n- [ ] ‹›', '- [ ] a\n\n‹›'],
])('Enter after %j ends the list with a blank line', (before, expected) => {
  expect(after(leaveList, before)).toBe(expected)
})

it.each(['- ‹›', '- a\n- b‹›', '- a\n  - ‹›', '- a\n- ‹›\n- b', '> a\n> ‹›'])(
  'Enter after %j does not end a list',
  (text) => {
    expect(after(leaveList, text)).toBe(text)
  },
)

it('offers the closest names first, without regard to accents', () => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    for (let count = 0; count < 30; count++) draft.put('locations', { name: `Windmill ${count}` })
    for (const name of ['Old Mill', 'Míll Lane', 'Mill', 'Fen']) draft.put('notes', { name })
  })
  const offered = (typed: string) => suggestTargets(campaign, typed).map(({ name }) => name)
  expect(offered('mill').slice(0, 4)).toEqual(['Mill', 'Míll Lane', 'Old Mill', 'Windmill 0'])
  expect(offered('mill')).toHaveLength(12)
  expect(offered('mill old')).toEqual(['Old Mill'])
})

it('offers an alias after a name that reads the same', () => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('spirits', { name: 'Annis', aliases: ['Grey Lady'] })
    draft.put('notes', { name: 'Grey Lady' })
  })
  expect(suggestTargets(campaign, 'grey')).toMatchObject([
    { name: 'Grey Lady' },
    { name: 'Annis', alias: 'Grey Lady' },
  ])
})
