import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign, fromDocument, toDocument } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { VEIL_HOUSE_TABLES } from '@shared/world/veil'
import { checkCampaignRules, findCatalogue, statblockOf, BUILT_IN_SYSTEMS } from '.'
import { sheet } from './testing/sheets'

describe.each(BUILT_IN_SYSTEMS)('$name', (system) => {
  const { spirit } = system
  const requests = spirit.kinds
    .entries(rules)
    .flatMap(({ id }) =>
      spirit.strengths(id, rules).map(({ value }) => ({ kind: id, strength: value, locked: {} })),
    )
  const generateAll = (seed) =>
    requests.map((request, index) => spirit.generate(request, seeded(`${seed}/${index}`), rules))

  it('generates every kind at every strength legally, and saves and loads it unchanged', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const sheets = generateAll(seed)
        expect(sheets.flatMap((made) => spirit.problems(made, rules))).toEqual([])
        expect(sheets.filter((made) => spirit.toEssence(made, rules).tier === null)).toEqual([])

        const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
          for (const made of sheets) draft.put('spirits', { name: 'Wisp', sheets: { [system.id]: made } })
        })
        const loaded = fromDocument(JSON.parse(JSON.stringify(toDocument(campaign))))
        checkCampaignRules(loaded)
        expect([...loaded.spirits.values()].map((each) => each.sheets[system.id])).toStrictEqual(sheets)
      }),
      { numRuns: 8 },
    )
  }, 60_000)

  it('gives the same spirit for the same seed, and keeps every field that is locked', () => {
    const sheets = generateAll('one')
    expect(generateAll('one')).toEqual(sheets)
    expect(generateAll('two')).not.toEqual(sheets)
    const relocked = sheets.map(({ fields }, index) =>
      spirit.generate({ ...requests[index], locked: fields }, seeded('other'), rules),
    )
    expect(relocked).toEqual(sheets)
  }, 60_000)

  it('prints in every system, with links that lead somewhere', () => {
    const topics = new Set(BUILT_IN_SYSTEMS.flatMap((each) => each.topics.map(({ id }) => id)))
    const leadsSomewhere = (reference) => {
      const [catalogue, entry] = reference.split('/')
      return topics.has(reference) || findCatalogue(rules, catalogue)?.find(rules, entry)
    }
    const campaign = emptyCampaign({ name: 'Test' })
    const blocks = generateAll('print').flatMap((made) => {
      const [wisp] = edited(campaign, (draft) =>
        draft.put('spirits', { name: 'Wisp', sheets: { [system.id]: made } }),
      ).spirits.values()
      return BUILT_IN_SYSTEMS.map((shown) => statblockOf(campaign, wisp, shown))
    })
    const references = blocks.flatMap(({ sections }) =>
      sections.flatMap(({ entries }) => entries.flatMap(({ reference }) => reference ?? [])),
    )
    expect(references.filter((reference) => !leadsSomewhere(reference))).toEqual([])
    expect(JSON.stringify(blocks)).not.toMatch(/undefined|NaN|\[object| null\b/)
  }, 60_000)

  it.each(['spirit', 'mortal'])('has an input for every field of a %s, and prints a blank one', (who) => {
    const { form, schema, statblock, problems } = system[who]
    const keys = form(null, rules).map(({ key }) => key)
    expect(keys.sort()).toEqual(Object.keys(schema.parse({})).sort())
    expect(JSON.stringify(statblock(sheet(), rules))).not.toMatch(/undefined|NaN| null\b/)
    expect(problems(sheet(), rules)).toEqual([])
  })

  it('has house tables that accept their own defaults, and catalogues that accept a blank entry', () => {
    for (const { schema, defaults } of system.houseTables) expect(schema.parse(defaults)).toEqual(defaults)
    for (const { schema } of system.catalogues) expect(schema.safeParse({}).error).toBeUndefined()
    const linked = system.topics.flatMap(({ houseTables }) => houseTables ?? [])
    expect([...system.houseTables, ...VEIL_HOUSE_TABLES].map(({ id }) => id)).toEqual(
      expect.arrayContaining(linked),
    )
  })
})
