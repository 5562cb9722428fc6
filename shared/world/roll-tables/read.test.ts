import { describe, expect, test } from 'vitest'
import { allPieces, parseNote } from '../prose/markdown'
import { chancesOf, faultsOf, inOneLine, plainWords, rollTableOf } from '.'
import { readRanges } from './ranges'

const read = (markdown: string) =>
  allPieces(parseNote(markdown)).flatMap((piece) => (piece.type === 'element' && rollTableOf(piece)) || [])[0]
const table = (heading: string, ...numbers: string[]) =>
  read(
    [`| ${heading} | Result |`, '|-|-|', ...numbers.map((each, at) => `| ${each} | Row ${at} |`)].join('\n'),
  )
const rowsOf = (markdown: string) =>
  read(markdown).rows.map(({ label, cells }) => `${label}: ${plainWords(inOneLine(cells), () => [])}`)
const inParts = (parts: number, table) =>
  chancesOf(table).map((chance) => Number((chance * parts).toFixed(9)))

describe('a heading', () => {
  test.each([
    ['d100', 'd100'],
    ['1d8', '1d8'],
    ['2D6', '2D6'],
    ['d%', 'd%'],
    ['D%', 'd%'],
    ['d00', 'd100'],
    ['d66', 'd66'],
    ['W6', 'd6'],
    ['Wurf (2w6)', '2d6'],
    ['D20 roll', 'd20'],
    ['Roll (1d8+1d12)', '1d8+1d12'],
    ['**d6**', 'd6'],
    ['**2**d6', '2d6'],
    ['`d6`', 'd6'],
    ['`dice: 1d8`', '1d8'],
    ['`dice: 1d8\\|nodice`', '1d8'],
    ['**d100**:`dice: d100`', 'd100'],
  ])('%s rolls %s', (heading, dice) => expect(table(heading, '1').dice).toBe(dice))

  test.each(['Name', '', 'Level 2', 'd20 + level', 'd0', 'Rd6', 'W3', 'Row 6'])('“%s” is no die', (heading) =>
    expect(table(heading, '1')).toBeUndefined(),
  )
})

describe('under a heading that names no die', () => {
  test.each([
    ['Roll', ['1', '2', '3'], 'd3'],
    ['Die', ['1-2', '3–6'], 'd6'],
    ['Dice roll', ['2-6', '7', '8-12'], '2d6'],
    ['roll', ['3-10', '11-18'], '3d6'],
    ['Roll', ['11-36', '41-66'], 'd66'],
    ['Roll', ['01-50', '51-99', '00'], 'd100'],
    ['#', ['1-3', '4', '5-8'], 'd8'],
  ])('%s %j rolls %s', (heading, numbers, dice) => expect(table(heading, ...numbers).dice).toBe(dice))

  test.each([
    ['#', ['1', '2', '3', '4', '5', '6']],
    ['#', ['1-3', '4-7']],
    ['Roll', ['6-', '7-9', '10+']],
    ['Roll', ['10', '15', '20']],
    ['Roll', ['1', 'Stealth']],
  ])('%s %j is an ordinary table', (heading, numbers) => expect(table(heading, ...numbers)).toBeUndefined())
})

test('a folded table needs no second heading, if its numbers go on', () => {
  expect(rowsOf('|d4|Tree| | |\n|-|-|-|-|\n|1|Ash|3|Oak|\n|2|Elm|4|Yew|')).toEqual([
    '1: Ash',
    '2: Elm',
    '3: Oak',
    '4: Yew',
  ])
  expect(rowsOf('|d2| | | |\n|-|-|-|-|\n|1|Ash|3|logs|\n|2|Elm|4|logs|')).toHaveLength(2)
})

test('headings may stand in the first row, under blank ones', () => {
  const written = '| | |\n|-|-|\n| **d2** | **Name** |\n| **1** | Ash |\n| **2** | Elm |'
  expect(rowsOf(written)).toEqual(['1: Ash', '2: Elm'])
  expect(read(written).rows.map(({ line }) => line)).toEqual([1, 2])
})

test('a secret column reads as one secret', () => {
  expect(rowsOf('| d2 | Sight | Secret |\n|-|-|-|\n| 1-2 | Fog | It is [[Nan]] breathing |')).toEqual([
    '1-2: Sight: Fog · (Secret: It is Nan breathing)',
  ])
})

test('a cell may have line breaks', () => {
  expect(rowsOf('| d2 | a |\n|-|-|\n| 1-2 | Toll<br>**pay<br />up** `<br>` |')).toEqual([
    '1-2: Toll\npay\nup <br>',
  ])
})

describe('a row’s numbers', () => {
  test.each([
    ...['-', '–', '—', '‑', '−', ' - ', '--', ' to ', '..'].map((dash) => [`2${dash}5`, [[2, 5]]]),
    ['01-05', [[1, 5]]],
    ['96–00', [[96, 100]]],
    ['9-0', [[9, 10]]],
    ['5+', [[5, Infinity]]],
    ['5 or more', [[5, Infinity]]],
    ['>5', [[6, Infinity]]],
    ['3 or less', [[-Infinity, 3]]],
    ['≤3', [[-Infinity, 3]]],
    ['−2 to −1', [[-2, -1]]],
    ['７.', [[7, 7]]],
    [
      '1, 2',
      [
        [1, 1],
        [2, 2],
      ],
    ],
    [
      '1-2 or 6',
      [
        [1, 2],
        [6, 6],
      ],
    ],
    ['3 goblins', []],
    ['', []],
  ])('“%s”', (text, ranges) => expect(readRanges(text).map(({ from, to }) => [from, to])).toEqual(ranges))
})

describe('chances', () => {
  test('of 2d6 are those of its 36 pairs', () =>
    expect(inParts(36, table('2d6', '3 or less', '4, 10', '5-9', '11+'))).toEqual([3, 6, 24, 3]))

  test('of a d66 skip the numbers that it cannot show', () => {
    const d66 = table('d66', '11-26', '31-33', '34–66')
    expect([inParts(36, d66), faultsOf(d66)]).toEqual([[12, 3, 21], []])
  })

  test.each([
    [
      ['01-95', '96-00'],
      [95, 5],
    ],
    [
      ['01-99', '00'],
      [99, 1],
    ],
    [
      ['00-09', '10-99'],
      [10, 90],
    ],
  ])('of a d100 count 00 as 100 in %j', (numbers, hundredths) => {
    const d100 = table('d%', ...numbers)
    expect([inParts(100, d100), faultsOf(d100)]).toEqual([hundredths, []])
  })

  test('of a list are equal, even with 66 items or more than any die has', () => {
    for (const length of [66, 1500])
      expect(inParts(length, read('- x\n'.repeat(length)))).toEqual(Array(length).fill(1))
  })

  test('of a list that gives its own numbers follow them', () => {
    const list = '- 1–5: Rain\n- **6:** Snow'
    expect([inParts(6, read(list)), rowsOf(list)]).toEqual([
      [5, 1],
      ['1–5: Rain', '6: Snow'],
    ])
    expect(inParts(2, read('- 981: The flood\n- 1021: Today'))).toEqual([1, 1])
  })
})

describe('rows', () => {
  test('keep every column', () =>
    expect(rowsOf('| d2 | Who | Wants |\n|-|-|-|\n| 1 | Ash | Salt |\n| 2 | Elm | |')).toEqual([
      '1: Who: Ash · Wants: Salt',
      '2: Elm',
    ]))

  test.each([
    '| 2d2 | Who |\n|-|-|\n| | Ash |\n| | Elm |\n| | Yew |',
    '| 2d2 Who |\n|-|\n| Ash |\n| Elm |\n| Yew |',
  ])('with no numbers take the totals in order', (markdown) =>
    expect(rowsOf(markdown)).toEqual(['2: Ash', '3: Elm', '4: Yew']),
  )

  test('of a folded table go on in its second half', () =>
    expect(rowsOf('| d3 | Who | d3 | Who |\n|-|-|-|-|\n| 1 | Ash | 3 | Yew |\n| 2 | Elm | | |')).toEqual([
      '1: Ash',
      '2: Elm',
      '3: Yew',
    ]))

  test.each([
    '- Ash\n- Elm #secret\n- Yew',
    '1. Ash\n2. %%Elm%%\n3. Yew',
    '| d3 | Who |\n|-|-|\n| 1 | Ash |\n| 2 | Secret: Elm |\n| 3 | Yew |',
    '| d3 | Who |\n|-|-|\n| 1 | Ash |\n| 2 | Elm #secret |\n| 3 | Yew |',
    '| d3 | Who | GM notes |\n|-|-|-|\n| 1 | Ash | |\n| 2 | | Elm |\n| 3 | Yew | |',
  ])('that are secret count with the rest in %j', (markdown) => {
    expect(inParts(3, read(markdown))).toEqual([1, 1, 1])
    expect(rowsOf(markdown)[1]).toMatch(/\(Secret: .*Elm/)
  })
})

test('gaps, overlaps and rows that cannot come up are named', () =>
  expect(faultsOf(table('d12', '1-4', '3-5', '9, 9', '11', '13', 'ten'))).toEqual([
    'There is no row for 6–8, 10 and 12.',
    'There is more than one row for 3–4.',
    'No roll of d12 gives “13” and “ten”.',
  ]))
