import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { generateSpirits } from '@shared/systems/generate'
import { DEFAULT_RULES, rulesOf } from '@shared/rules'
import { checkCampaignRules, findCatalogue, HOUSE_TABLES, BUILT_IN_SYSTEMS, tierTable } from '@shared/systems'
import { withHomebrew } from '@shared/systems/testing/sheets'
import { builtIn } from '@shared/systems/testing/built-in'
import { copyEntry, setHouseRows } from './edits'
import { describeValue, withField, rangeProblem } from './forms/fields'
import { referencePages, searchPages } from './pages'

const blank = emptyCampaign({ name: 'Test' })
const pages = referencePages(BUILT_IN_SYSTEMS, DEFAULT_RULES)
const ids = pages.map(({ id }) => id)

describe('the reference', () => {
  it('gives every page an address of its own', () => {
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([])
  })

  it('has a page for every house table, and every table that a topic names exists', () => {
    const tableIds = HOUSE_TABLES.map(({ id }) => id)
    expect(pages.flatMap(({ table }) => table?.id ?? []).sort()).toEqual(tableIds.toSorted())
    expect(tableIds).toEqual(expect.arrayContaining(pages.flatMap(({ topic }) => topic?.houseTables ?? [])))
  })

  it.each(BUILT_IN_SYSTEMS)('has every page that a $name statblock links to', (system) => {
    const links = generateSpirits({ seed: 'links', system }, 200, DEFAULT_RULES)
      .flatMap(({ sheets }) => system.spirit.statblock(sheets[system.id], DEFAULT_RULES).sections)
      .flatMap(({ entries }) => entries.flatMap(({ reference }) => reference ?? []))
    expect(links.length).toBeGreaterThan(0)
    expect([...new Set(links)].filter((link) => !ids.includes(link))).toEqual([])
  })

  it('lists only the systems in use', () => {
    const chapters = referencePages([builtIn('mythras')], DEFAULT_RULES).map(({ chapter }) => chapter)
    expect([...new Set(chapters)]).toEqual(['General', 'Place and time', 'Mythras'])
  })

  it('finds titles first, then text, and homebrew too', () => {
    expect(searchPages(pages, 'DEMESNE')[0].id).toBe('mythras.abilities/demesne')
    expect(searchPages(pages, 'demesne teapot')).toEqual([])
    const rules = withHomebrew({
      id: 'own',
      catalogue: 'veil.powers',
      name: 'Curdle',
      description: 'Sours a teapot.',
    })
    expect(searchPages(referencePages(BUILT_IN_SYSTEMS, rules), 'teapot').map(({ id }) => id)).toEqual([
      'veil.powers/own',
    ])
  })
})

describe('house rules', () => {
  it('stores a changed table, and forgets one that is back to its defaults', () => {
    const rows = tierTable.defaults.with(0, { ...tierTable.defaults[0], pow: 5 })
    const changed = edited(blank, (draft) => setHouseRows(draft, tierTable, rows))
    expect(tierTable.rows(rulesOf(changed))[0].pow).toBe(5)
    expect(
      edited(changed, (draft) => setHouseRows(draft, tierTable, tierTable.defaults)).settings.house,
    ).toEqual({})
  })

  it('can add a row to every table that has no headings', () => {
    for (const { schema, defaults, id } of HOUSE_TABLES.filter(({ heading }) => !heading))
      expect(schema.safeParse([...defaults, defaults.at(-1)]).success, id).toBe(true)
  })

  it('copies any entry of any catalogue as homebrew with the same figures', () => {
    for (const catalogue of BUILT_IN_SYSTEMS.flatMap(({ catalogues }) => catalogues))
      for (const entry of catalogue.entries(DEFAULT_RULES)) {
        const campaign = edited(blank, (draft) => copyEntry(draft, catalogue, entry))
        checkCampaignRules(campaign)
        const copy = catalogue.named(rulesOf(campaign), `${entry.name} (variant)`)
        expect({ ...copy, id: entry.id, name: entry.name, homebrew: false }).toEqual(entry)
      }
  })
})

describe('fields', () => {
  it('leaves out a blank, but keeps zero and false', () => {
    const values = [null, '', 0, false].map((value) => withField({ pow: 3 }, 'pow', value))
    expect(values).toEqual([{}, {}, { pow: 0 }, { pow: false }])
  })

  it.each([
    [{ type: 'number', unit: ' m' }, 1400, '1,400 m'],
    [{ type: 'number', unit: '%' }, 75, '75%'],
    [{ type: 'flag' }, false, ''],
    [{ type: 'choices', options: [{ value: 'a', label: 'Air' }] }, ['a', 'gone'], 'Air, gone'],
    [{ type: 'picks' }, [{ name: 'Elemental', detail: 'Fire', amount: 0 }], 'Elemental (Fire) 0'],
  ])('prints %j', (field, value, expected) => {
    expect(describeValue(field, value, DEFAULT_RULES)).toBe(expected)
  })
})

it('refuses a kind whose Intensity runs backwards, beside either end', () => {
  const fields = findCatalogue(DEFAULT_RULES, 'mythras.kinds').form(DEFAULT_RULES)
  const complaints = (values) =>
    ['minIntensity', 'maxIntensity', 'mind'].map((key) => rangeProblem(fields, values, key))
  expect(complaints({ minIntensity: 5, maxIntensity: 3 })).toEqual([
    'cannot be above Greatest Intensity',
    'cannot be below Least Intensity',
    undefined,
  ])
  for (const maxIntensity of [5, null])
    expect(complaints({ minIntensity: 5, maxIntensity })).toEqual([undefined, undefined, undefined])
})
