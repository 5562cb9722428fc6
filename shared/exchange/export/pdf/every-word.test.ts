import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign, TABLE_NAMES, TABLES, type TableName } from '@shared/campaign'
import { publish } from '../../testing/publishing'
import { readPdf } from '../../testing/read-pdf'

const [mill, ash] = [
  { table: 'locations', id: 'mill' },
  { table: 'spirits', id: 'ash' },
]

/** What each record needs besides its words. */
const RECORDS: [TableName, object][] = [
  ['maps', { id: 'land', realm: true, laws: { skyless: true } }],
  ['locations', { id: 'mill' }],
  ['locations', { id: 'loft', parentId: 'mill' }],
  ['zones', { mapId: 'land', shape: { kind: 'circle', center: [5, 5], radius: 5 } }],
  ['crossings', { fromId: 'mill', toId: 'loft' }],
  ['spirits', { id: 'ash', locationId: 'mill' }],
  ['spirits', { id: 'yew', locationId: 'mill', sheets: { veil: {} } }],
  ['mortals', { id: 'ann', locationId: 'mill' }],
  ['bonds', { kind: 'pact', spiritId: 'ash', mortalId: 'ann', since: 0 }],
  ['courts', { id: 'reeds' }],
  ['memberships', { courtId: 'reeds', member: ash }],
  ['relations', { from: ash, to: mill }],
  ['plots', { id: 'flood' }],
  ['plotSteps', { plotId: 'flood', order: 1, trigger: { kind: 'after', minutes: 60 } }],
  ['notes', { notes: 'notes0notes\n\n|d2|Sky|\n|-|-|\n|1|Fog|\n|2|Rain|' }],
]

/** The book has no chapter for these. */
const OTHER_TABLES =
  'clues events homebrew log pictures routes sessions settings sightings systems trash truths unfinished vaultFiles veilChanges'

/** These only file a record. */
const UNPRINTED = ['tags', 'folder']

/** A sheet says what kind its spirit is. */
const REPLACED = ['yew0kind']

/** A word of its own for each field that a GM types into. */
const wordsFor = (table: TableName, id: string): [key: string, word: string, value: unknown][] =>
  TABLES[table].fields.flatMap(({ key, type }) => {
    const word = `${id}0${key}`.toLowerCase()
    if (key === 'custom') return [[key, word, { Own: word }]]
    if (type === 'tags') return [[key, word, [word]]]
    return ['name', 'text', 'paragraph'].includes(type) ? [[key, word, word]] : []
  })

const written = RECORDS.map(([table, rest]) => {
  const { id = table } = rest as { id?: string }
  return { table, id, rest, words: wordsFor(table, id) }
})

const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  for (const { table, id, rest, words } of written)
    draft.put(table, { id, ...Object.fromEntries(words.map(([key, , value]) => [key, value])), ...rest })
})

describe('what a GM wrote', () => {
  it('is in a table that the book covers, or in one that it is known not to', () => {
    const covered = new Set(RECORDS.map(([table]) => table))
    expect(
      TABLE_NAMES.filter((table) => !covered.has(table))
        .sort()
        .join(' '),
    ).toBe(OTHER_TABLES)
  })

  it.each([
    ['book', written.map(({ id }) => id)],
    ['pdf', ['ash', 'yew']],
    ['packet', ['mill', 'loft', 'ash', 'yew', 'bonds']],
  ])('reaches the GM’s %s', async (format, ids) => {
    const mortals = format === 'book' ? [...campaign.mortals.values()] : []
    const { output } = await publish(format, campaign, { locationId: 'mill', mortals })
    const printed = (await readPdf(output)).text.toLowerCase().replace(/[\s-]/g, '')
    const words = written.filter(({ id }) => ids.includes(id)).flatMap(({ words }) => words)
    const isWrong = ([key, word]: (typeof words)[number]) =>
      printed.includes(word) === (UNPRINTED.includes(key) || REPLACED.includes(word))
    expect(words.filter(isWrong).map(([, word]) => word)).toEqual([])
  })

  it('is printed without its code for Obsidian’s plug-ins', async () => {
    const fence = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``
    const notes = [
      fence('dataview', 'LIST'),
      fence('leaflet', 'zoom: 2'),
      'Old `= this.age` mill.',
      fence('verse', 'Ebb'),
    ].join('\n\n')
    const vault = edited(
      emptyCampaign({ name: 'Fen' }),
      (draft) => void draft.put('locations', { name: 'Mill', notes }),
    )
    const { text } = await readPdf((await publish('book', vault)).output)
    expect(text).toMatch(/Old\s+mill\.\s+verse\s+Ebb/)
    expect(text).not.toMatch(/dataview|LIST|leaflet|zoom/)
  })
})
