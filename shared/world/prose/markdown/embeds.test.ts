import { describe, expect, it } from 'vitest'
import { applyDiff, Draft, edited, emptyCampaign } from '@shared/campaign'
import { LinkIndex, namesOf, withLinksKept, withoutSecrets } from '..'
import { tagsIn, withoutTags } from '../tags'
import { allPieces, blocksOf, embedsFrom, parseNote, textOfRuns, withEmbeds, withTickToggled } from '.'

const withNotes = (notes) =>
  edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    for (const [name, text] of Object.entries(notes))
      draft.put('notes', { id: name, name, notes: text, secrets: 'HUSH' })
  })

const blocksIn = (text, campaign) => blocksOf(text, namesOf(campaign), embedsFrom(campaign))
const linesOf = (text, notes) =>
  blocksIn(text, withNotes(notes)).map(({ marker, runs }) => marker + textOfRuns(runs))

describe('an embed', () => {
  const Mill =
    'Old.[^a]\n## Cellar: low\nWet.[^b]\n### Rats\n- one\n- two ^r\n## Loft\nDry. ^d\n\n[^a]: A\n[^b]: B'

  it.each([
    ['![[Mill#cellar low]]', ['Mill', 'Cellar: low', 'Wet.[2]', 'Rats', '• one', '• two', '2. B']],
    ['![[Mill#Cellar low#Rats]]', ['Mill', 'Rats', '• one', '• two']],
    ['a ![[Mill#^r]] b', ['a ', 'Mill', '• two', ' b']],
    ['![](Places/Mill.md#^d)', ['Mill', 'Dry.']],
    ['![[Mill#Roof]]', ['Mill', 'It has no such heading or block.']],
    ['![[#B]]\n# B\nc', ['B', 'B', 'c', 'B', 'c']],
    ['![[Nothing]]', ['Nothing']],
  ])('%j shows %j', (text, lines) => expect(linesOf(text, { Mill })).toEqual(lines))

  it('is all secret inside a secret', () => {
    const runs = blocksIn('%%![[Mill]]%%', withNotes({ Mill })).flatMap(({ runs }) => runs)
    expect(textOfRuns(runs)).toContain('Dry.')
    expect(runs.filter(({ secret }) => !secret)).toEqual([])
  })

  it('stops at a loop', () =>
    expect(linesOf('![[A]]', { A: 'a\n\n![[B]]', B: '![[A]]' })).toEqual([
      'A',
      'a',
      'B',
      'A',
      'This embeds itself, so it stops here.',
    ]))

  it('is bounded in depth and in size', () => {
    const chain = (width) =>
      Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((at) => [`N${at}`, `![[N${at + 1}]]\n\n`.repeat(width)]))
    expect(linesOf('![[N0]]', chain(1))).toEqual([
      'N0',
      'N1',
      'N2',
      'N3',
      'N4',
      'N5',
      'Embeds go only 5 deep.',
    ])
    const wide = linesOf('![[N0]]', chain(40))
    expect(wide).toContain('This text embeds too much to show it all.')
    expect(wide.length).toBeLessThan(5000)
  })
})

it.each(['\n', '\r\n'])('ticks just its own line among equal ones, with lines that end in %j', (ending) => {
  const lines = [
    'a %%b%% <!-- c',
    'd -->',
    '',
    '- [ ] go',
    '- [ ] go #secret',
    '  - [ ] go',
    '',
    '```',
    '- [ ] no',
    '```',
    '![[B]]',
    '',
    '> [!secret]- Plan',
    '> 1. [ ] go',
    '',
    '%%',
    '- [ ] go',
    '%%',
    '- [ ] go ||x||',
    '- [ ] go',
  ]
  const text = lines.join(ending)
  const pieces = withEmbeds(parseNote(text), embedsFrom(withNotes({ B: 'b\n- [x] go' })))
  const ticks = allPieces(pieces).filter(({ type }) => type === 'tick')
  expect(ticks.filter(({ page }) => !page).map((tick) => withTickToggled(text, tick))).toEqual(
    lines.flatMap((line, at) =>
      line.includes('go') ? lines.with(at, line.replace('[ ]', '[x]')).join(ending) : [],
    ),
  )
  expect(ticks.filter(({ page }) => page)).toMatchObject([{ page: '[[B]]', at: 5, done: true }])
})

it.each([
  ['a[^1] %%b[^2]%%\n\n[^1]: c\n[^2]: d\nd\n\n    d\n\ne', 'a[^1] \n\n[^1]: c\n\ne'],
  ['%%[^1]%% a[^1]\n\n[^1]: b[^2]\n[^2]: c', 'a[^1]\n\n[^1]: b[^2]\n[^2]: c'],
  ['a\n\n> [!gm] b[^1]\n\n[^1]: c[^2]\n[^2]: d[^1]', 'a'],
  ['a\n\n[^1]: Nothing here cites it, though the secrets may.', 'a'],
])('gives players only the footnotes that open words cite: %j', (text, told) =>
  expect(withoutSecrets(text)).toBe(told),
)

it('finds tags outside code and links', () => {
  const text = '# A\n#inn b #día/2 #12 `x #c` [[D #e]] f#g\n```\n#h\n```\n**#i**'
  expect(tagsIn(text)).toEqual(['inn', 'día/2', 'i'])
  expect(withoutTags('a #b, `#c` #1')).toBe('a, `#c` #1')
})

it('counts a relative link as a backlink, which follows a rename', () => {
  const text = (file) =>
    `[the mill](../Places/${file}.md#The%20Cellar "Mill") [web](https://example.com/Old%20Mill.md)`
  const campaign = withNotes({ 'Old Mill': '', Diary: text('Old%20Mill') })
  const index = new LinkIndex(campaign)
  const backlinks = index.backlinks(campaign, { table: 'notes', id: 'Old Mill', name: 'Old Mill' })
  expect(backlinks).toMatchObject([
    { from: { id: 'Diary' }, link: { words: 'the mill', heading: '#The Cellar' } },
  ])

  const draft = new Draft(campaign)
  draft.update('notes', 'Old Mill', { name: 'Mill #2 (a/b)' })
  const diff = withLinksKept(campaign, () => index, draft.finish())
  const renamed = applyDiff(campaign, diff)
  expect(renamed.notes.get('Diary').notes).toBe(text('Mill%20%232%20%28a%2Fb%29'))
  index.apply(diff)
  expect(index.backlinks(renamed, { table: 'notes', ...renamed.notes.get('Old Mill') })).toHaveLength(1)
})
