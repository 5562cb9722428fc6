import { describe, expect, it } from 'vitest'
import { loadCampaign, FORMAT_VERSION } from '@shared/archive'
import { discard, edited, restoreDiscarded, toDocument } from '@shared/campaign'
import { cardsFor } from '@shared/play'
import { playerEdition, withSheetsIn } from '@shared/players/edition'
import { freePick, pickOf, rulesOf } from '@shared/rules'
import { detachHomebrew, findSystem, sheetIn, statblockOf, systemsOf, veilProfileOf } from '@shared/systems'
import { removeField } from '@shared/systems/defined'
import { builtIn } from '@shared/systems/testing/built-in'
import { addHollow, HOLLOW } from '@shared/systems/testing/own-system'
import { exportersIn, writeExport } from './export'
import { namedSystem } from './index'
import { WHISPERER } from './testing/campaigns'
import { blankCampaign, exportAs, importCsv, importFiles } from './testing/importing'

const hills = edited(blankCampaign(), addHollow)
const wight = hills.spirits.get('wight')
const having = (...systems) =>
  edited(blankCampaign(), (draft) => systems.forEach((each) => draft.put('systems', each)))
const withSpirit = (spirit, campaign = hills) => edited(campaign, (draft) => draft.put('spirits', spirit))
const withoutSystem = (campaign) => edited(campaign, (draft) => discard(draft, 'systems', [HOLLOW.id], 0))
const restored = (campaign) =>
  edited(campaign, (draft) => restoreDiscarded(draft, [...campaign.trash.keys()][0]))
const reloaded = (campaign) => loadCampaign(structuredClone(toDocument(campaign)), FORMAT_VERSION)
const stored = (campaign) => JSON.stringify(toDocument(campaign))
const printed = (campaign, id = 'wight', system?) =>
  statblockOf(campaign, campaign.spirits.get(id), system && findSystem(campaign, system))

describe('a GM’s own system', () => {
  it('converts both ways by its tier, and makes Veil Checks by it', () => {
    const rules = rulesOf(hills)
    // Dread 5 is tier 2, which the table of tiers gives POW 16 and 4 HD.
    expect(sheetIn(wight, builtIn('runequest'), rules).fields.pow).toBe(16)
    const inVeil = { ...wight, sheets: { veil: sheetIn(wight, builtIn('veil'), rules) } }
    expect(inVeil.sheets.veil.fields.hd).toBe('4')
    expect(veilProfileOf(wight, rules)).toEqual(veilProfileOf(inVeil, rules))
    expect(sheetIn(inVeil, findSystem(hills, HOLLOW.id), rules).fields).toMatchObject({ dread: 5, grit: 3 })
  })

  it('keeps a figure from players after the secret that it reads is removed', () => {
    const sheet = { ...wight.sheets[HOLLOW.id], overrides: { toll: 'HUSH coins' } }
    const campaign = edited(withSpirit({ ...wight, sheets: { [HOLLOW.id]: sheet } }), (draft) =>
      draft.put('systems', removeField(HOLLOW, 'spirit', 'debt')),
    )
    expect(stored(playerEdition(campaign))).not.toContain('HUSH')
  })

  it('keeps a secret section from players when its brew is pasted back', async () => {
    const brew = await exportAs('homebrewery', hills)
    const { campaign, spirits } = await importFiles(
      { 'Pasted text': brew },
      { into: having(HOLLOW), revealed: true },
    )
    expect(spirits).toMatchObject([
      { revealed: true, sheets: { [HOLLOW.id]: { fields: { bane: 'HUSH iron' } } } },
    ])
    expect(stored(playerEdition(campaign))).not.toContain('HUSH')
  })

  it.each(['text', 'markdown', 'obsidian', 'homebrewery'])(
    'keeps a secret section from players when its %s is pasted into a campaign that lacks it',
    async (format) => {
      const { campaign } = await importFiles(
        { 'Pasted text': await exportAs(format, hills) },
        { revealed: true },
      )
      expect(stored(campaign)).toContain('HUSH iron')
      expect(stored(playerEdition(campaign))).not.toContain('HUSH')
    },
  )

  describe.each(['text', 'markdown', 'obsidian', 'homebrewery'])('pasted back as %s', (format) => {
    const hidden = { secrets: 'HUSH form\n\nAC 12, HP 30 HUSH', custom: { Debt: '5 HUSH coins\nHUSH more' } }
    const lines = [
      freePick('Armor', '2 (hide)'),
      freePick('Strength', '3'),
      freePick('Move', 'n/a'),
      freePick('bite +3'),
    ]
    const sheets = {
      own: wight.sheets,
      written: { 'as-written': { fields: { lines } } },
      native: {
        '5e': { fields: { layout: '2014', size: 'Small', ac: 13, hitDice: '2d8', wis: 9, cr: '1' } },
      },
      coded: WHISPERER.sheets,
    }
    const pasted = async (campaign, options = {}) =>
      importFiles({ 'Pasted text': await exportAs(format, campaign) }, { revealed: true, ...options })

    it.each(Object.keys(sheets))(
      'keeps custom fields, and figures among secrets, from players: %s',
      async (key) => {
        const { campaign, spirits } = await pasted(withSpirit({ ...wight, ...hidden, sheets: sheets[key] }))
        expect(spirits).toMatchObject([{ name: wight.name, secrets: expect.stringContaining('HP 30') }])
        expect(stored(campaign)).toContain('5 HUSH coins')
        expect(stored(playerEdition(campaign))).not.toMatch(/HUSH|HP 30/)
      },
    )

    it('gives lines as written back to their sheet, and nothing else', async () => {
      const [spirit] = (await pasted(withSpirit({ ...wight, custom: { Debt: '5' }, sheets: sheets.written })))
        .spirits
      expect([spirit.sheets['as-written'].fields, spirit.custom, spirit.notes]).toEqual([
        { lines },
        { Debt: '5' },
        '',
      ])
    })
  })

  it('gives its beings cards at the Table', () => {
    const scene = { spiritIds: ['wight'], mortalIds: ['sexton'] }
    const playing = edited(hills, (draft) => draft.updateSettings({ scene }))
    const cards = JSON.stringify(
      cardsFor(playing, [findSystem(playing, HOLLOW.id)]).map(({ parts }) =>
        parts.map(({ actions }) => actions.map(({ label }) => label)),
      ),
    )
    expect(cards).toContain('Frighten')
  })

  it('leaves every sheet whole while it is in the trash, and is in use again once restored', () => {
    const deleted = reloaded(withoutSystem(hills))
    expect(systemsOf(deleted).map(({ id }) => id)).not.toContain(HOLLOW.id)
    expect(printed(deleted).system).toBeNull()
    expect(restored(deleted)).toEqual(hills)
  })

  it('keeps the name of homebrew that is deleted while it is in the trash', () => {
    const power = { id: 'howl', catalogue: `${HOLLOW.id}.powers`, name: 'Howl' }
    const brewed = edited(hills, (draft) => draft.put('homebrew', power))
    const sheets = { [HOLLOW.id]: { fields: { powers: [pickOf(power)] } } }
    const after = edited(withoutSystem(withSpirit({ ...wight, sheets }, brewed)), (draft) =>
      detachHomebrew(draft, brewed.homebrew.get('howl')),
    )
    expect(after.spirits.get('wight').sheets[HOLLOW.id].fields.powers).toMatchObject([
      { entryId: null, name: 'Howl' },
    ])
  })

  it.each(['number', 'dice', 'choice', 'list', 'figure'])('still opens once every field is a %s', (type) => {
    const sheet = { ...wight.sheets[HOLLOW.id], overrides: { vigour: 'lots', bite: '9999d0' } }
    const fields = HOLLOW.spirit.fields.map((field) => ({ ...field, type, formula: '1d6' }))
    const changed = edited(withSpirit({ ...wight, sheets: { [HOLLOW.id]: sheet } }), (draft) =>
      draft.update('systems', HOLLOW.id, { spirit: { ...HOLLOW.spirit, fields } }),
    )
    expect(reloaded(changed).spirits.get('wight').sheets[HOLLOW.id]).toEqual(sheet)
  })
})

describe('in files', () => {
  it.each(['csv', 'json'])('%s names it, and reads back where it has another id', async (format) => {
    const text = await exportAs(format, hills)
    expect(text).toContain('Hollow Hills')
    expect(text).not.toContain(HOLLOW.id)
    const files = { [`roster.${format}`]: text }
    expect((await importFiles(files, { into: hills })).diff).toEqual([])
    const { campaign, spirits, problems } = await importFiles(files, {
      into: having({ ...HOLLOW, id: 'twin' }),
    })
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
    expect(spirits).toMatchObject([{ notes: '', kind: 'Wight', sheets: { twin: { kind: 'wight' } } }])
    expect(JSON.parse(await exportAs('json', campaign))[0].stats).toMatchObject({
      type: 'Cold',
      notes: 'Slow',
      vigour: 17,
    })
    expect(campaign.settings.systems).toContain('twin')
  })

  it('is named among a spirit’s other sheets too', async () => {
    const sheets = { veil: { fields: { hd: '4' }, convertedFrom: HOLLOW.id }, ...wight.sheets }
    const text = await exportAs('csv', withSpirit({ ...wight, sheets }))
    const { spirits } = await importCsv(text, { into: having({ ...HOLLOW, id: 'twin' }) })
    expect(spirits[0].sheets).toMatchObject({
      veil: { convertedFrom: 'twin' },
      twin: wight.sheets[HOLLOW.id],
    })
  })

  it.each(['Mythras', 'osr', '-', '???'])('reads back though it is called “%s”', async (name) => {
    const renamed = edited(hills, (draft) => draft.update('systems', HOLLOW.id, { name }))
    const { spirits } = await importCsv(await exportAs('csv', renamed), { into: having({ ...HOLLOW, name }) })
    expect(Object.keys(spirits[0].sheets)).toEqual([HOLLOW.id])
  })

  it('is found by its id or its name, and a miss lists what there is', () => {
    expect([HOLLOW.id, ' hollow hills'].map((text) => namedSystem(hills, text).id)).toEqual([
      HOLLOW.id,
      HOLLOW.id,
    ])
    expect(() => namedSystem(hills, 'Hallow')).toThrow(/not one of veil, mythras, .*, Hollow Hills\.$/)
  })

  it('is recognised by its labels in a table that names no system', async () => {
    const { spirits } = await importCsv('Name,Dread,Nerve,POW\nAsh,3,1,\nElm,,,12\n', {
      into: having(HOLLOW),
    })
    expect(spirits.map(({ sheets }) => Object.keys(sheets))).toEqual([[HOLLOW.id], ['mythras']])
    expect(spirits[0].sheets[HOLLOW.id].fields).toEqual({ dread: 3, grit: 1 })
  })

  it('reads a label that is another system’s key', async () => {
    const other = { id: 'other', name: 'Other', spirit: { fields: [{ key: 'nerve', label: 'Nerve' }] } }
    const csv = 'name,system,Nerve\nAsh,Hollow Hills,1\nElm,Other,2\n'
    const { spirits } = await importCsv(csv, { into: having(HOLLOW, other) })
    expect(spirits.map(({ sheets }) => Object.values(sheets)[0].fields)).toEqual([{ grit: 1 }, { nerve: 2 }])
  })

  it('reads a vault page’s properties', async () => {
    const page = '---\ntype: spirit\nsystem: Hollow Hills\nDread: 4\nManner: Quick\n---\nA thing.'
    const { spirits } = await importFiles(
      { 'Vault/Ash.md': page, 'Vault/Fen.md': 'Wet.' },
      { into: having(HOLLOW) },
    )
    expect(spirits).toMatchObject([
      { notes: 'A thing.', sheets: { [HOLLOW.id]: { fields: { dread: 4, notes: 'Quick' } } } },
    ])
  })

  it.each(['update', 'copy'])('comes back with its vault, in %s mode', async (mode) => {
    const vault = exportersIn('window').find(({ id }) => id === 'vault')
    const files = await writeExport(vault, { campaign: hills, spirits: [wight] })
    const { campaign, spirits } = await importFiles(Object.fromEntries(files), { mode })
    expect(campaign.systems).toEqual(hills.systems)
    expect(spirits[0].sheets).toEqual(wight.sheets)
  })
})

describe('for players', () => {
  it('prints as the GM’s statblock does, but for its secrets', () => {
    const edition = reloaded(playerEdition(hills))
    const figures = ({ subtitle, characteristics, rows, sections }) => [
      subtitle,
      [...characteristics, ...rows].map(({ label, value }) => `${label} ${value}`),
      sections.filter(({ secret }) => !secret).map(({ entries }) => entries),
    ]
    expect(figures(printed(edition))).toEqual(figures(printed(hills)))
    expect(figures(printed(edition))[1]).toContain('Vigour 17')
    expect(stored(hills)).toContain('HUSH')
    expect(stored(edition)).not.toMatch(/HUSH|Barrow lord|Doom|Frighten/)
  })

  it('stays behind while no revealed being has a sheet in it', () => {
    const unmet = edited(hills, (draft) => {
      draft.update('spirits', 'wight', { revealed: false })
      draft.update('mortals', 'sexton', { revealed: false })
    })
    expect(stored(playerEdition(unmet))).not.toMatch(/hollow/i)
  })

  it('gives none of its sheets while it is in the trash', () => {
    expect(playerEdition(withoutSystem(hills)).spirits.get('wight').sheets).toEqual({})
  })

  it('keeps back homebrew that only a secret field holds', () => {
    const power = { id: 'howl', catalogue: `${HOLLOW.id}.powers`, name: 'HUSH howl' }
    const sheets = { [HOLLOW.id]: { fields: { tricks: [pickOf(power)] } } }
    const brewed = withSpirit(
      { ...wight, sheets },
      edited(hills, (draft) => draft.put('homebrew', power)),
    )
    expect(stored(playerEdition(brewed))).not.toContain('HUSH')
  })

  it('keeps its secrets out of a converted sheet', () => {
    const sheets = { mythras: sheetIn(wight, builtIn('mythras'), rulesOf(hills)) }
    expect(stored(playerEdition(withSpirit({ ...wight, sheets })))).not.toContain('HUSH')
  })

  it('hides the secret part of a field whose key reads like an id', () => {
    const system = { id: 'own', name: 'Own', spirit: { fields: [{ key: 'caseId', type: 'text' }] } }
    const sheets = { own: { fields: { caseId: 'No. 7 %%HUSH%%' } } }
    expect(stored(playerEdition(withSpirit({ ...wight, sheets }, having(system))))).not.toContain('HUSH')
  })

  it('shows a converted spirit with the figures that the GM sees', () => {
    const campaign = withSpirit({ ...WHISPERER, id: 'reed', revealed: true }, having(HOLLOW))
    const row = (each) => printed(each, 'reed', HOLLOW.id).characteristics.map(({ value }) => value)
    expect(row(playerEdition(withSheetsIn(campaign, HOLLOW.id)))).toEqual(row(campaign))
    expect(row(campaign)).not.toContain('—')
  })
})
