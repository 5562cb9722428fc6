import { readFileSync } from 'node:fs'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/base/limits'
import { importCsv, importFiles } from '../../testing/importing'

const ROWS = [
  ['name', 'system', 'POW', 'INS', 'CHA', 'HD', 'tags', 'notes'],
  ['Sídhe’s Heron', 'mythras', '14', '10', '11', '', 'fen, shy', 'Says "no"; leaves'],
  ['Shade', 'veil', '', '', '', '3+1', '', ''],
]
const quote = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const write = (rows = ROWS, separator = ',', end = '\n') =>
  rows.map((row) => row.map(quote).join(separator) + end).join('')
const CLEAN = write()
const changed = (row: number, column: number, text: string) =>
  write(ROWS.with(row, ROWS[row]!.with(column, text)))
const utf16 = Buffer.from(`\ufeff${write(ROWS, '\t', '\r\n')}`, 'utf16le')

async function expectClean(result: ReturnType<typeof importCsv>) {
  const { spirits, stats, errors } = await result
  expect(errors).toEqual([])
  expect(spirits.map(({ name, tags, notes, custom }) => [name, tags, notes, custom])).toEqual([
    ['Sídhe’s Heron', ['fen', 'shy'], 'Says "no"; leaves', {}],
    ['Shade', [], '', {}],
  ])
  expect(stats).toMatchObject([
    { pow: 14, spectralCombat: 75, willpower: 78 },
    { hd: 3, hitDice: '3+1' },
  ])
}

describe('a table as people save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      semicolons: write(ROWS, ';'),
      tabs: write(ROWS, '\t'),
      'spaces after commas': write(ROWS, ', '),
      'a byte-order mark': `\ufeff${CLEAN}`,
      'UTF-16': utf16,
      'UTF-16, big-endian': Buffer.from(utf16).swap16(),
      'Windows-1252': Buffer.from(CLEAN.replace('’', '\x92'), 'latin1'),
      'Windows line ends': write(ROWS, ',', '\r\n'),
      'old Mac line ends': write(ROWS, ',', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n'),
      'title rows': `Spirits of the fen\nName,My campaign\n\n${CLEAN}`,
      'a title that is a column’s name': `Spirit\n${CLEAN}`,
      'a sep line': `sep=;\n${write(ROWS, ';')}`,
      'blank rows': `${CLEAN.replace('\n', '\n\n  \n')},,,,,,,\n`,
      'a trailing separator': write(ROWS, ',', ',\n'),
      'odd headers': write(
        ROWS.with(0, [' NAME ', 'System', 'pow (3d6)', 'Instinct', 'Cha.', 'Hit Dice', 'Tags:', 'Notes']),
      ),
      'reversed columns': write(ROWS.map((row) => row.toReversed())),
      'a repeated header': write([ROWS[0]!, ROWS[1]!, ROWS[0]!, ROWS[2]!]),
      'a total': `${CLEAN}Total,,14,10,11,,,\n`,
      'a comment': `${CLEAN}# checked in March\n`,
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'a Markdown table': ROWS.toSpliced(
        1,
        0,
        ROWS[0]!.map(() => '---'),
      )
        .map((row) => `| ${row.join(' | ')} |`)
        .join('\n'),
      'separate accents': CLEAN.normalize('NFD'),
      'a no-break space': CLEAN.replace('s H', 's\u00a0H'),
      'an odd keyword': changed(1, 1, ' MYTHRAS. '),
      'a number with a point': changed(1, 2, '14.0'),
      'a number with a comma': changed(1, 2, '14,0'),
      'an exponent': changed(1, 2, '1.40E+01'),
      'full-width digits': changed(1, 2, '１４'),
      'dashes for blanks': write(ROWS.with(2, ['Shade', '', '—', '-', 'n/a', '3+1', '-', ''])),
    }),
  )('reads with %s', (_, content) => expectClean(importCsv(content)))

  it('reads cells pasted from a spreadsheet', () =>
    expectClean(importFiles({ 'Pasted text': write(ROWS, '\t') })))

  it('says when it had to assume an encoding, and takes another', async () => {
    const bytes = Buffer.from('name\n\xc4\xf3\xf5', 'latin1')
    expect((await importCsv(bytes)).notices).toEqual([expect.stringContaining('Windows-1252')])
    expect((await importCsv(bytes, { encoding: 'windows-1251' })).spirits[0]!.name).toBe('Дух')
  })

  it('finds the one accent at the end of a long file', async () => {
    const text = `name,notes\nWisp,${'the mist and the fen '.repeat(3000)}\nSídhe,`
    for (const encoding of ['utf8', 'latin1'] as const)
      expect((await importCsv(Buffer.from(text, encoding))).spirits[1]!.name).toBe('Sídhe')
  })

  it('reads an accent that is the last byte of a Windows-1252 file', async () => {
    expect((await importCsv(Buffer.from('name\nRené', 'latin1'))).spirits[0]!.name).toBe('René')
  })

  it('does not take data that reads like a header for one, and says when it passes over rows', async () => {
    const { spirits, notices } = await importCsv('Friday\nname,Sort,Role\nWisp,haunt,spirit')
    expect(spirits).toMatchObject([{ name: 'Wisp', custom: { Sort: 'haunt', Role: 'spirit' } }])
    expect(notices).toContain('Taken as the header. The rows above it were passed over.')
  })

  it('reads Hit Dice that a spreadsheet has formatted', async () => {
    const { stats } = await importCsv('name;HD\nA;5.0\nB;0,5\nC;5.00E+00\nD;½')
    expect(stats.map((each) => each!.hitDice)).toEqual(['5', '0.5', '5', '½'])
  })

  it('leans to the view it was opened from only when the columns do not say', async () => {
    expect((await importCsv('name,notes\nFen,', { prefer: 'locations' })).locations).toHaveLength(1)
    expect((await importCsv('Who,CHA\nWisp,9', { prefer: 'locations' })).batch.layout!.kind).toBe('spirits')
    expect((await importCsv(CLEAN, { prefer: 'locations' })).spirits).toHaveLength(2)
  })

  it('takes quotation marks inside a bare cell as they stand', async () => {
    const { spirits } = await importCsv('name,notes\n"Old" Tom,6" tall\nWisp,"a, b"')
    expect(spirits.map(({ name, notes }) => [name, notes])).toEqual([
      ['"Old" Tom', '6" tall'],
      ['Wisp', 'a, b'],
    ])
  })

  it('takes the GM’s corrections', async () => {
    const text = 'Who,Might,Colour,POW\nWisp,14,grey,old'
    expect((await importCsv(text)).errors).toMatchObject([
      { message: expect.stringContaining('No column is headed “name”') },
    ])
    const columns = { Who: 'name', Might: 'pow', Colour: 'skip' }
    const { spirits, stats } = await importCsv(text, { columns, system: 'runequest' })
    expect(spirits).toMatchObject([{ name: 'Wisp', custom: { POW: 'old' } }])
    expect(stats).toMatchObject([{ pow: 14, spiritCombat: 70 }])
    const headless = await importCsv('Wisp,14\nShade,9', {
      headerRow: 0,
      columns: { 'Column A': 'name', 'Column B': 'POW' },
    })
    expect(headless.stats.map((each) => each!.pow)).toEqual([14, 9])
  })
})

describe('a table with faults', () => {
  it.each([
    ['POW', 'strong', '“strong” is not a number.'],
    ['POW', '2d6+6', '“2d6+6” is not a number. An import rolls no dice: give the result.'],
    ['POW', 'NaN', 'is not a number'],
    ['POW', '0x10', 'is not a number'],
    ['POW', '14.5', 'whole number'],
    ['POW', '-3', 'at least 1'],
    ['POW', '"1,400"', 'could mean 1400 or 1.4'],
    ['POW', '#REF!', 'spreadsheet error'],
    ['HD', '01-Feb', 'Hit Dice such as'],
    ['rank', 'Duke', 'not one of Common'],
    ['system', 'gurps', 'not one of'],
  ])('reports %s of %s by row and column, and keeps the other rows', async (column, text, message) => {
    const { errors, spirits } = await importCsv(`Title\n\nname,${column}\nGood,\nBad,${text}\nAlso good,`)
    expect(errors).toMatchObject([{ row: 5, column, message: expect.stringContaining(message) }])
    expect(spirits.map(({ name }) => name)).toEqual(['Good', 'Also good'])
  })

  it('reports a row with no name, and one with too many cells', async () => {
    const { errors } = await importCsv('name,POW\n,14\nWell, The Drowned,14')
    expect(errors).toMatchObject([
      { row: 2, column: 'name' },
      { row: 3, message: expect.stringContaining('3 cells') },
    ])
  })

  it.each(['name,notes\nA,b\n"Wisp,x\nShade,y', 'name,notes\nA,b\n"Wisp,x\nShade,"y, z"\n'])(
    'names the row of an unclosed quote',
    (text) => expect(importCsv(text)).rejects.toThrow('quotation mark in row 3'),
  )

  it.each([
    ['empty.csv', ' \n', 'is empty'],
    ['old.xls', new Uint8Array(600).fill(0xd0, 0, 1), 'Save it as XLSX or CSV'],
    ['cut.xlsx', new Uint8Array([0x50, 0x4b, 3, 4, 9]), 'cut off or damaged'],
    ['map.png', 'x', 'is a picture'],
    ['long.csv', `name\n${'a\n'.repeat(LIMITS.importRows * 5)}`, 'more than 200,000 rows'],
    ['wide.csv', `name${',x'.repeat(LIMITS.importColumns)}\nWisp`, 'more than 1,000 columns'],
  ])('refuses %s', (name, content, message) =>
    expect(importFiles({ [name]: content })).rejects.toThrow(message),
  )
})

describe('a roster', () => {
  it('tells the system from the stats, and invents nothing', async () => {
    const { spirits } = await importCsv(
      'name,POW,HD,rank,INT\nA,14,,,\nB,,3,,9\nC,,5,knight,\nD,,,,12\nE,,,4,',
    )
    expect(
      spirits.map(({ sheets, custom }) => [
        Object.entries(sheets).map(([id, { fields }]) => [id, fields]),
        custom,
      ]),
    ).toEqual([
      [[['mythras', { pow: 14 }]], {}],
      [[['veil', { hd: '3' }]], { INT: '9' }],
      [[['osr', { hd: '5', rank: 'Knight' }]], {}],
      [[], { INT: '12' }],
      [[['osr', { rank: 'Lower Nobility' }]], {}],
    ])
  })

  it.each([' UNDEATH ', 'Undeath spirit', 'undeath.'])(
    'brings a kind’s formulas with the type %s',
    async (type) => {
      expect((await importCsv(`name,type,POW\nAbbot,${type},20`)).stats[0]!.willpower).toBe(80)
    },
  )

  it('finds powers in the catalogue, and keeps the GM’s own', async () => {
    const { spirits } = await importCsv('name,POW,powers\nWisp,14,"bless (Movement, Swim); Hums, demesne"')
    expect(spirits[0]!.sheets.mythras!.fields.powers).toMatchObject([
      { entryId: 'bless', detail: 'Movement, Swim' },
      { entryId: null, name: 'Hums' },
      { entryId: 'demesne', name: 'Demesne' },
    ])
  })

  it('keeps a figure that differs from the rules as an override, and only that one', async () => {
    const { spirits } = await importCsv(
      'name,POW,INS,CHA,Willpower,Spectral Combat,Spirit Damage\nWisp,14,10,11,78%,90,1D10',
    )
    expect(spirits[0]!.sheets.mythras!.overrides).toEqual({ spectralCombat: 90 })
  })

  it('does not freeze the stale figures of our own export when POW is edited', async () => {
    const { stats, notices } = await importCsv('name,POW,willpower,overrides\nWisp,20,78,')
    expect(stats[0]!.willpower).toBe(90)
    expect(notices).toEqual([expect.stringContaining('78 is not used')])
  })

  it('keeps text under one of our rarer headers as a custom field', async () => {
    const { spirits, errors } = await importCsv('name,HD,Morale,Face\nShade,2,high,long')
    expect([errors, spirits[0]!.custom]).toEqual([[], { Morale: 'high', Face: 'long' }])
  })
})

describe('a location table', () => {
  it('is told from a roster, and gives the Veil', async () => {
    const { dcs, locations } = await importCsv(
      'Name;Parent;Activity;Veil;Shift;Dark\nCrypt;chapel;;;;WAHR\nChapel;Fen;;;−4;\nFen;;Village;;;no\nMound;;city;DC 6;+1;',
    )
    expect(dcs).toEqual({ Crypt: 10, Chapel: 11, Fen: 15, Mound: 7 })
    expect(locations.map(({ name }) => name)).toEqual(['Crypt', 'Chapel', 'Fen', 'Mound'])
  })

  it.each([
    ['activity', 'hamlet'],
    ['veil', '100'],
    ['shift', '1.5'],
    ['dark', 'maybe'],
  ])('reports %s of %s', async (column, text) => {
    expect((await importCsv(`name,${column}\nFen,${text}`, { as: 'locations' })).errors).toMatchObject([
      { row: 2, column },
    ])
  })
})

describe('a workbook', () => {
  const bookOf = async (...sheets) => ({ 'roster.xlsx': await writeXlsx({ sheets }) })
  const across = (row: number, endCol: number) => ({ startRow: row, endRow: row, startCol: 0, endCol })
  const workbook = () =>
    bookOf(
      { name: 'Read me', rows: [['Spirits for Friday']] },
      {
        name: 'Spirits',
        rows: [
          ['The fen'],
          [],
          ROWS[0],
          [null, 'mythras', null, 10, 11, null, 'fen, shy', ROWS[1]![7]],
          [null, 'veil', null, null, null, '3+1'],
        ],
        cells: new Map(
          Object.entries({
            '3,0': { richText: [{ text: 'Sídhe’s ' }, { text: 'Heron' }] },
            '3,2': { formula: '7*2', formulaResult: 14 },
            '4,0': { value: 'Shade', hyperlink: { target: 'https://example.invalid' } },
          }),
        ),
        merges: [across(0, 7)],
      },
      {
        name: 'Odd',
        rows: [
          ['name', 'HD', 'POW'],
          ['Dated', new Date(Date.UTC(2026, 0, 2))],
          ['Broken', null, '#DIV/0!'],
        ],
      },
    )

  it.each([
    ['merged-heading', [60, 55, 40]],
    ['percent-as-text', [60, 55]],
    ['whole-column-validation', [60, 55]],
    ['with-comment', [60, 55]],
    ['with-table', [60, 55]],
  ])('reads %s as Excel shows it', async (name, skills) => {
    const bytes = readFileSync(new URL(`../../testing/workbooks/${name}.xlsx`, import.meta.url))
    const { stats, errors } = await importFiles({ 'roster.xlsx': bytes })
    expect([errors, stats.map((each) => each!.spectralCombat)]).toEqual([[], skills])
  })

  it('reads a true percentage, and gives a cell merged down a column to each row', async () => {
    const { stats, spirits, campaign } = await importFiles(
      await bookOf({
        name: 'Spirits',
        rows: [
          ['location', 'name', 'POW', 'Spectral Combat'],
          ['Fen', 'Wisp', 9],
          [null, 'Bog', 9, 55],
        ],
        cells: new Map([['1,3', { value: 0.57, style: { numFmt: '0%' } }]]),
        merges: [{ startRow: 1, endRow: 2, startCol: 0, endCol: 0 }],
      }),
    )
    expect(stats.map((each) => each!.spectralCombat)).toEqual([57, 55])
    expect(spirits.map(({ locationId }) => campaign.locations.get(locationId).name)).toEqual(['Fen', 'Fen'])
  })

  it('is read from its likeliest sheet, as the spreadsheet shows it', async () => {
    const result = importFiles(await workbook())
    await expectClean(result)
    expect((await result).notices[0]).toContain('Only the sheet “Spirits”')
  })

  it('reports errors, and Hit Dice that became a date, on the sheet chosen', async () => {
    const { errors } = await importFiles(await workbook(), { sheet: 'odd' })
    expect(errors).toMatchObject([
      { row: 2, column: 'HD' },
      { row: 3, column: 'POW' },
    ])
  })
})

it('takes the apostrophe off a guarded header, wherever the header is shown', async () => {
  const { spirits, batch, notices } = await importCsv("name,'=Cost,'-Debt\nWisp,3,4", {
    columns: { '-Debt': 'notes' },
  })
  expect(spirits).toMatchObject([{ custom: { '=Cost': '3' }, notes: '4' }])
  expect(batch.layout!.columns.map(({ header }) => header)).toEqual(['name', '=Cost', '-Debt'])
  expect(notices).toEqual(['Kept as 1 custom field: “=Cost”.'])
})
