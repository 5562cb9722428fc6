import { countBy, range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { seeded } from '@shared/base/dice'
import { edited, emptyCampaign } from '@shared/campaign'
import { namesOf } from '../prose'
import { fragmentToAttach, inOneLine, logLinesOf, pageOf, plainWords, rollOn, tablesOn } from '.'
import { parseNote } from '../prose/markdown'
import { chosenTable } from './find'

const table = (dice: string, rows: Record<string, string>) =>
  [`| ${dice} | Result |`, '|-|-|', ...Object.entries(rows).map((row) => `| ${row.join(' | ')} |`)].join('\n')

/** Dice that show these faces, and then their lowest. */
const showing = (...faces: number[]) => ({ int: (min: number) => faces.shift() ?? min })

function sourcesOf(notes: Record<string, string>) {
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    for (const [name, text] of Object.entries(notes)) draft.put('notes', { id: name, name, notes: text })
    draft.put('spirits', { name: 'Wisp', notes: table('d2', { '1-2': 'A mood' }) })
  })
  return { campaign, names: namesOf(campaign) }
}

function roller(notes: Record<string, string>) {
  const sources = sourcesOf(notes)
  const { found } = chosenTable(sources, '[[A]]')
  return (random = showing()) => {
    const roll = rollOn(found, sources, random)
    return {
      ...roll,
      text: plainWords(inOneLine(roll.cells), sources.names),
      log: logLinesOf(roll, sources.names),
    }
  }
}

test('rolls the dice in a row and the tables that it links to, and logs the working', () => {
  const roll = roller({
    A: table('2d6', { '2-6': 'Fog', '7+': '**2d4** boats with [[B]]. %%`dice: 1d6` are spies.%%' }),
    B: '- salt\n- 1d6×10 eels',
  })(showing(3, 5, 1, 2, 2, 4, 2))
  expect(roll.rows.map(({ line }) => line)).toEqual([1])
  expect(roll.log).toEqual([
    'A, 2d6 (3, 5): 8 · 2d4 (1, 2): 3 · B, 1 of 2: 2 · 1d6×10 (4): 40 · 1d6: 2 → 3 boats with 40 eels. (Secret: 2 are spies.)',
  ])
})

test('comes up as often as the odds say', () => {
  const roll = roller({
    A: table('2d6', { '2-4': 'a', '5-9': '[[B]]', '10+': 'b' }),
    B: table('d%', { '01-25': 'c', '26-00': 'd' }),
  })
  const [random, times] = [seeded('odds'), 7200]
  const counts = countBy(range(times), () => roll(random).text)
  for (const [text, chance] of Object.entries({ a: 6 / 36, b: 6 / 36, c: 24 / 36 / 4, d: (24 / 36) * 0.75 }))
    expect(Math.abs(counts[text] - times * chance)).toBeLessThan(4 * Math.sqrt(times * chance * (1 - chance)))
})

describe('a link', () => {
  const B = `${table('d1', { 1: 'first' })}\n\n## By night\n\n${table('d1', { 1: 'second' })}\n\n${table('d1', { 1: 'third' })}\n\n^loot`
  const lore = 'It is old.\n\nIt has two doors:\n\n- north\n- south'
  const follow = (link: string) =>
    roller({ A: `${table('d1', { 1: link })}\n\n# Own\n\n- own\n- other`, B, Lore: lore })()

  test.each([
    ['[[B]]', 'first'],
    ['[[B#By night]]', 'second'],
    ['[[B#By night\\|a thing]]', 'second'],
    ['![[B#^loot]]', 'third'],
    ['`dice: [[B^loot]]`', 'third'],
    ['[a thing](B.md#By%20night)', 'second'],
    ['[[#Own]]', 'own'],
    ['[[Wisp]]', 'Wisp'],
    ['[[Lore]]', 'Lore'],
  ])('%s gives %s', (link, text) => expect(follow(link)).toMatchObject({ text, problems: [] }))

  test.each([
    ['[[C]]', 'Nothing is called “C”.'],
    ['[[B#By day]]', '“B” has nothing called “By day”.'],
  ])('%s leads nowhere, and says so', (link, problem) => expect(follow(link).problems).toEqual([problem]))

  test('can be had to each table of a note', () => {
    const page = pageOf(sourcesOf({ B }).campaign, { table: 'notes', id: 'B', name: 'B' })
    expect(tablesOn(page).map(({ fragment }) => fragment)).toEqual(['', '#By night', '#^loot'])
  })
})

test('a roll in a gap or an overlap gives no result', () => {
  const roll = roller({ A: table('d6', { '1-3': 'a', '3-5': 'b' }) })
  expect(roll(showing(6))).toMatchObject({ text: '', rows: [], problems: ['A has no row for 6.'] })
  expect(roll(showing(3))).toMatchObject({
    text: '',
    problems: ['A has more than one row for 3: “1-3” and “3-5”.'],
  })
})

test('a table may say to roll on itself again, but a loop stops', () => {
  const twice = roller({ A: table('d2', { 1: 'gold', 2: '[[A]] and [[A]]' }) })
  expect(twice(showing(2, 1, 1))).toMatchObject({ text: 'gold and gold', problems: [] })
  expect(roller({ A: table('d1', { 1: 'a [[B]]' }), B: table('d1', { 1: 'b [[A]]' }) })()).toMatchObject({
    text: 'a b A',
    problems: ['The tables go round in a loop, so the rolling stopped: A, then B, then A.'],
  })
})

test('depth and work are bounded', () => {
  const chain = (length: number, links: number) =>
    roller(
      Object.fromEntries(
        range(length).map((at) => [
          at || 'A',
          table('d1', { 1: at + 1 < length ? `[[${at + 1}]]`.repeat(links) : 'x' }),
        ]),
      ),
    )()
  expect(chain(20, 1)).toMatchObject({ text: 'x', problems: [] })
  expect(chain(21, 1).problems).toEqual(['The tables lead on more than 20 deep, so the rolling stopped.'])
  const wide = chain(15, 10)
  expect([wide.working.length, wide.problems]).toEqual([
    500,
    ['The result grew too long, so the rest was not rolled.'],
  ])
})

test('a note is attached by its die table, though a list comes first', () => {
  const [list, die] = ['# Sources\n- a\n- b', `# Met\n${table('d4', { '1-4': 'Eels' })}`]
  const attached = (...parts) => fragmentToAttach({ name: 'A', pieces: parseNote(parts.join('\n\n')) })
  expect([attached(list, die), attached(list, '# More\n- c\n- d'), attached(die)]).toEqual([
    '#Met',
    '#Sources',
    '',
  ])
})
