import { parse } from 'csv-parse/sync'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { writeCsv } from '..'
import { AWKWARD } from '../testing/arbitrary'
import { blankCampaign, exportAs, importCsv, importFiles } from '../testing/importing'

const roster = async () =>
  (
    await importCsv(
      'name,type,POW,INS,CHA,HD,location,Source\nReed Whisperer,animal nature,14,10,11,,Marrow Fen,p. 12\nShade,,,,,3+1,,\nRumour,omen,,,,,,',
    )
  ).campaign

describe('CSV', () => {
  it('starts with a byte-order mark, so that Excel keeps accents', () => {
    expect([...new TextEncoder().encode(writeCsv([['Sídhe']]))].slice(0, 6)).toEqual([
      0xef, 0xbb, 0xbf, 0x53, 0xc3, 0xad,
    ])
  })

  it('never lets text be a formula, and leaves numbers alone', () => {
    const [row] = parse(writeCsv([['=SUM(A1)', '+1', '-x', '@a', '\t=1', 'a;=1', -4]]), { bom: true })
    expect(row).toEqual(["'=SUM(A1)", "'+1", "'-x", "'@a", "'\t=1", 'a;=1', '-4'])
    expect(writeCsv([['a;=1']])).toContain('"a;=1"')
  })

  it('has a row for each spirit, with its ids, derived figures and custom fields', async () => {
    const campaign = await roster()
    const rows = parse(await exportAs('csv', campaign), { bom: true, columns: true })
    const [first] = campaign.spirits.values()
    expect(rows).toHaveLength(3)
    expect(rows[0]).toMatchObject({
      POW: '14',
      willpower: '78',
      Source: 'p. 12',
      id: first!.id,
      location_id: first!.locationId,
    })
    expect(rows[1]).toMatchObject({ system: 'veil', HD: '3+1', POW: '', veilBonus: '1' })
    expect(rows[2]).toMatchObject({ system: '', type: 'omen' })
  })
})

describe('JSON', () => {
  it('gives the figures of the rules, and null for what cannot be worked out', async () => {
    const [whisperer, shade, rumour] = JSON.parse(await exportAs('json', await roster()))
    expect(whisperer).toMatchObject({
      name: 'Reed Whisperer',
      system: 'mythras',
      type: 'animal nature',
      location: 'Marrow Fen',
    })
    expect(whisperer.stats).toEqual({
      pow: 14,
      ins: 10,
      cha: 11,
      intensity: 2,
      actionPoints: 2,
      initiative: 11,
      magicPoints: 14,
      spectralCombat: 75,
      willpower: 78,
      spiritDamage: '1d8',
    })
    expect(shade.stats).toMatchObject({
      hd: 3,
      hitDice: '3+1',
      veilBonus: 1,
      checksPerDay: 3,
      manifestMinutes: 30,
    })
    expect(rumour).toMatchObject({ system: null, type: 'omen', location: null, stats: {} })
    const [partial] = JSON.parse(await exportAs('json', (await importCsv('name,POW\nWisp,14')).campaign))
    expect(partial.stats).toMatchObject({
      intensity: 2,
      cha: null,
      initiative: null,
      spectralCombat: null,
      spiritDamage: null,
    })
  })

  it('converts to the system asked for', async () => {
    const entries = JSON.parse(await exportAs('json', await roster(), 'osr'))
    expect(entries.map(({ system, stats }) => [system, stats.rank])).toEqual([
      ['osr', 'Knight'],
      ['osr', 'Uncommon'],
      [null, undefined],
    ])
  })

  it('can be imported again', async () => {
    const json = await exportAs('json', await roster())
    const { campaign, errors } = await importFiles({ 'spirits.json': json })
    expect(errors).toEqual([])
    expect(await exportAs('json', campaign)).toBe(json)
  })

  it('keeps which spirits are destroyed', async () => {
    const json = await exportAs(
      'json',
      (await importCsv('name,destroyed,tags\nWisp,yes,\nAbbot,,dead')).campaign,
    )
    const { spirits } = await importFiles({ 'spirits.json': json })
    expect(spirits.map(({ ended }) => ended)).toEqual([true, false])
  })
})

describe('pages', () => {
  const withSpirit = (values: object) =>
    edited(blankCampaign(), (draft) => draft.put('spirits', { name: 'Wisp', ...values }))

  it.each([...AWKWARD, '1. one', '![x](http://example.invalid/x.png)', '&amp;', '> quote', '==='])(
    'shows %s in Markdown as it is',
    async (text) => {
      const markdown = await exportAs(
        'markdown',
        withSpirit({ name: text, notes: `${text}\n${text}`, tags: [text] }),
      )
      const inlines = new MarkdownIt({ html: true })
        .parse(markdown, {})
        .flatMap(({ children }) => (children ? [children] : []))
      expect(
        inlines.map((tokens) =>
          tokens.map(({ type, content }) => (type === 'text' ? content : `<${type}>`)).join(''),
        ),
      ).toEqual([text, `<strong_open>Tags:<strong_close> ${text}`, 'Notes', `${text}<hardbreak>${text}`])
    },
  )

  it('prints every figure and the last of 40 powers as text', async () => {
    const powers = Array.from({ length: 40 }, (_, index) => `Trick ${index + 1}`).join('; ')
    const text = await exportAs(
      'text',
      (await importCsv(`name,POW,INS,CHA,powers\nWisp,14,10,11,${powers}`)).campaign,
    )
    expect(text).toMatch(/^Wisp\n====\n.*Intensity 2/)
    expect(text).toContain('Spectral Combat: 75%')
    expect(text).toContain('Trick 40')
  })

  it('sends no control characters to a terminal', async () => {
    expect(await exportAs('text', withSpirit({ notes: '\x1b[31mred\x07' }))).toMatch(/Notes\n {2}red\n$/)
  })
})
