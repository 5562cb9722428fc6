import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { readPdf } from '../../../testing/read-pdf'
import { Typesetter } from '../typesetter'

/** Its pages are 200 points wide, and hold ten lines of 10 points. */
async function print(...content) {
  const warnings = []
  const style = { fontSize: 10, lineHeight: 1 }
  const section = { size: { width: 200, height: 100 }, margin: [0, 0, 0, 0], style, content }
  const bytes = await new Typesetter({ onWarning: (each) => warnings.push(each) }).print('Test', [section])
  return { ...(await readPdf(bytes)), raw: Buffer.from(bytes).toString('latin1'), warnings }
}

const lines = (count, name = 'L') => range(count).map((index) => `${name}${index}`)
const twoColumns = (...flow) => ({ flow, columnCount: 2, columnGap: 0 })
const columnLengths = ({ pages }) =>
  pages.map(({ pieces }) => [0, 100].map((x) => pieces.filter(({ left }) => left === x).length))
const linesOf = ({ pages }) => {
  const pieces = pages.flatMap((page, number) =>
    page.pieces.map((piece) => ({ ...piece, at: `${number} ${piece.y}` })),
  )
  return [...new Set(pieces.map(({ at }) => at))].map((line) => pieces.filter(({ at }) => at === line))
}
const wordsOf = (line) => line.map(({ str }) => str.trim())
const fontsIn = ({ raw }) => [...new Set(raw.match(/(?<=\/FontName \/\w{6}\+)[A-Za-z]+/g))]

describe('columns', () => {
  it('fill each page, and end level on the last', async () => {
    expect(columnLengths(await print(twoColumns(lines(26))))).toEqual([
      [10, 10],
      [3, 3],
    ])
  })

  it('keep a block whole only where that leaves a small enough hole', async () => {
    const withHole = (unbreakable) => print(twoColumns(lines(7), { stack: lines(5), unbreakable }, lines(20)))
    expect(columnLengths(await withHole(30))[0]).toEqual([7, 10])
    expect(columnLengths(await withHole(29))[0]).toEqual([10, 10])
  })

  it('leave neither a heading nor one line of a paragraph behind', async () => {
    for (const next of [{ text: 'Heading', keepWithNext: true }, 'One\nTwo\nThree\nFour'])
      expect(columnLengths(await print(twoColumns(lines(9), next, lines(20))))[0]).toEqual([9, 10])
  })

  it('start on the page of their heading, though their first block would rather stay whole', async () => {
    const block = { stack: lines(10), unbreakable: 100 }
    const { pages } = await print({ text: 'Heading', keepWithNext: true }, twoColumns(block, lines(20)))
    expect(wordsOf(pages[0].pieces).slice(0, 2)).toEqual(['Heading', 'L0'])
  })

  it('start on the page of their heading, though the block under their own would rather stay whole', async () => {
    const entry = [
      { text: 'Name', keepWithNext: true },
      { stack: lines(9), unbreakable: 100 },
    ]
    const { pages } = await print({ text: 'Heading', keepWithNext: true }, twoColumns(entry, lines(20)))
    expect(wordsOf(pages[0].pieces).slice(0, 3)).toEqual(['Heading', 'Name', 'L0'])
  })

  it('each open with the running head of the stack that runs into them', async () => {
    const table = [
      { text: 'Head', keepWithNext: true },
      { stack: lines(24), runningHead: 'Head' },
    ]
    const { pages } = await print(twoColumns(table, lines(6, 'After')))
    const columns = pages.flatMap(({ pieces }) =>
      [0, 100].map((x) => wordsOf(pieces.filter(({ left }) => left === x)).join(' ')),
    )
    expect(columns).toEqual([
      'Head L0 L1 L2 L3 L4 L5 L6 L7 L8',
      'Head L9 L10 L11 L12 L13 L14 L15 L16 L17',
      'Head L18 L19 L20 L21 L22 L23',
      'After0 After1 After2 After3 After4 After5',
    ])
  })

  it('lose nothing of a row that is taller than a page', async () => {
    const { text, pages } = await print({ columns: [{ stack: lines(25, 'A') }, { stack: lines(12, 'B') }] })
    expect(pages).toHaveLength(3)
    expect([text.match(/A\d+/g), text.match(/B\d+/g)]).toEqual([lines(25, 'A'), lines(12, 'B')])
  })
})

it('refers to pages ahead and behind, and keeps ids out of the file', async () => {
  const { text, raw } = await print(
    { text: ['Ahead ', { pageOf: 'hush-end' }], id: 'hush-start' },
    lines(24),
    { text: ['Behind ', { pageOf: 'hush-start' }], id: 'hush-end' },
  )
  expect(text).toMatch(/^Ahead 3 .* Behind 1$/)
  expect(raw.match(/\/Subtype \/Link/g)).toHaveLength(2)
  expect(raw).not.toContain('hush')
})

describe('scripts', () => {
  it.each([
    ['NotoSerifSC', '龙王說鸓與㺄狌'],
    ['NotoSerifJP', '雪女のシャーベット'],
    ['NotoSerifKR', '도깨비'],
    ['NotoSerifHebrew', 'שָׁלוֹם'],
    ['NotoNaskhArabic', 'بيتتنينثعبان'],
  ])('sets in %s alone, and can copy, %s', async (font, word) => {
    const printed = await print(word)
    expect(printed.warnings).toEqual([])
    expect(printed.letters.normalize()).toBe(word.normalize())
    expect(fontsIn(printed)).toEqual([expect.stringContaining(font)])
  })

  it('sets the rare letters of Japanese names beside the common ones', async () => {
    const { warnings, letters } = await print('𠮷田さんの𩸽と𠀋')
    expect([warnings, letters]).toEqual([[], '𠮷田さんの𩸽と𠀋'])
  })

  it('joins Arabic letters, unless told not to', async () => {
    const widthOf = async (word) =>
      linesOf(await print(word))[0].reduce((sum, { left, right }) => sum + right - left, 0)
    // Alone, this letter has a bowl as wide again as its teeth.
    expect(await widthOf('سسسس')).toBeLessThan(0.8 * (await widthOf('س\u200cس\u200cس\u200cس')))
  })

  it('reads a Hebrew paragraph from the right, with its Latin words and figures from the left', async () => {
    const [first, second] = linesOf(await print('Old Tom שומר 120 מטבעות\nבבאר'))
    expect(wordsOf(first)).toEqual(['מטבעות', '120', 'שומר', 'Old Tom'])
    for (const line of [first, second]) expect(line.at(-1).right).toBeCloseTo(200, 1)
  })

  it('reads an English paragraph from the left, though it opens with a Hebrew name', async () => {
    const [line] = linesOf(await print('רוח הבאר haunts this place'))
    expect(wordsOf(line)).toEqual(['הבאר', 'רוח', 'haunts this place'])
    expect(line[0].left).toBe(0)
  })

  it.each(['도깨비', 'Jin'])('reads a name from the left if it opens with %s', async (first) => {
    const [line] = linesOf(await print(`${first} الجني الأزرق`))
    expect([line[0].str.trim(), line[0].left]).toEqual([first, 0])
  })

  it('breaks Chinese between letters, but never before a full stop', async () => {
    const set = linesOf(await print(`${'河'.repeat(20)}。${'水'.repeat(20)}`))
    expect(set.map((line) => wordsOf(line).join(''))).toEqual([
      '河'.repeat(19),
      `河。${'水'.repeat(18)}`,
      '水水',
    ])
  })
})
