import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { namesOf } from '.'
import { mentionFinder, withMentionsLinked } from './mentions'

/** The text with every mention of one spirit linked. */
function linked(notes: string, name = 'Wisp', ...aliases: string[]) {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('spirits', { id: 'it', name, aliases, notes: name })
    for (const other of ['Wisp Hollow', 'Mill']) draft.put('locations', { name: other })
    draft.put('notes', { name: 'Log', notes })
  })
  const target = { table: 'spirits', id: 'it', name } as const
  const [found, ...more] = mentionFinder(campaign, target)(campaign)
  expect(more).toEqual([])
  return found ? withMentionsLinked(found, target, namesOf(campaign)) : notes
}

it.each([
  ['A wisp, **Wisp** and _WISP_.', 'A [[wisp]], **[[Wisp]]** and _[[WISP]]_.'],
  ['Wisp’s lamp, l’Wisp, Wisp-lit', '[[Wisp]]’s lamp, l’[[Wisp]], [[Wisp]]-lit'],
  ['- a\n    - Wisp\n\n> Wisp %%Wisp%%', '- a\n    - [[Wisp]]\n\n> [[Wisp]] %%[[Wisp]]%%'],
  ['`code` Wisp `code`', '`code` [[Wisp]] `code`'],
  ['Wisp Hollow, Wisp hollowed', 'Wisp Hollow, [[Wisp]] hollowed'],
  ['- [ ] Wisp', '- [ ] [[Wisp]]'],
])('links %j as %j', (text, expected) => expect(linked(text)).toBe(expected))

it.each([
  'Wispy wisps, Éwisp, wisp_2, Wisṕ',
  '`Wisp` and ``a ` Wisp``',
  '```js\nWisp\n```\n\n    Wisp\n\n> ~~~\n> Wisp',
  '[[Wisp]] [[Log|a Wisp]] ![[Wisp.png]] [a Wisp](x.md) [a](<The Wisp.md>) ![Wisp](a.png)',
  'https://example.com/wisp www.wisp.org wisp@example.com <a title="Wisp"> https://example.com/é/wisp',
  '#wisp [^wisp] > [!wisp] and a block ^wisp',
  '[1]: The Wisp',
  'Run!Wisp',
])('finds no mention in %j', (text) => expect(linked(text)).toBe(text))

it.each([
  ['白い狐が森にいる', ['白い狐'], '[[白い狐]]が森にいる'],
  ['東京都の京都', ['京都'], '東京都の[[京都]]'],
  ['Яга и Ягайло', ['яга'], '[[Яга]] и Ягайло'],
  ['Si\u0301dhe', ['Sídhe'], '[[Si\u0301dhe]]'],
  ['The grey lady, Annis', ['Annis', 'Grey', 'Grey Lady'], 'The [[grey lady]], [[Annis]]'],
  ['The Mill', ['Mill'], 'The [[Mill#spirit]]'],
  ['O’Dea', ["O'Dea"], "[[O'Dea\\|O’Dea]]"],
  ['Room #3 (a)', ['Room #3 (a)'], '[[Room \\#3 (a)]]'],
  ['No spoiler. [spoiler]She lies.[/spoiler]', ['Spoiler'], 'No [[spoiler]]. [spoiler]She lies.[/spoiler]'],
  ['A secret. <p class="secret">Lies.</p>', ['Secret'], 'A [[secret]]. <p class="secret">Lies.</p>'],
  ['Ask the referee.\n\nReferee: she lies.', ['Referee'], 'Ask the [[referee]].\n\n[[Referee]]: she lies.'],
])('links %j to a record called %j', (text, called, expected) =>
  expect(linked(text, ...called)).toBe(expected),
)

// At this length, time that grew with the square of the text would run past the test's limit.
it.each(['`', '` ', '[', '<a', 'a', 'a.', ' ', '\n', ' Wisp'])('reads a long run of %j', (mark) => {
  expect(linked(`x${mark.repeat(100_000 / mark.length)}\n\nWisp`)).toMatch(/\n\[\[Wisp\]\]$/)
})
