import { describe, expect, it } from 'vitest'
import { exportAs, importCsv, importFiles } from '../../../testing/importing'

const paste = (text: string) => importFiles({ 'Pasted text': text })

const MYTHRAS = `Reed Whisperer
Animal nature spirit, Intensity 2
INS: 1d6+6 (10)   POW: 1d6+12 (14)   CHA: 11
Action Points 2, Magic Points 14, Initiative Bonus +11
Spirit Damage 1d8
Skills: Spectral Combat 75%, Willpower 90%, Stealth 60%
Abilities: Demesne, Bless (Swim)

It answers only at dusk, and flees anything over POW 20.`

const RUNEQUEST = `Lantern Widow
Ghost
POW 4D6 17  CHA 10  INT 9
Move: 17
Magic Points: 17
Spirit Combat 70%
Spirit Combat Damage 1D6+1
Runes: Darkness 80%`

const OLD_SCHOOL = `Bog Shade: AC 5 [14], HD 3+1** (14hp), Att 1 × chill (1d6 + save vs death), THAC0 16 [+3], MV 90’ (30’), SV D12 W13 P14 B15 S16 (3), ML 10, AL Chaotic, XP 175
Mote (AC 9; HD ½; ML 6)`

describe('pasted statblocks', () => {
  it('reads Mythras, and keeps the prose as notes', async () => {
    const { spirits, stats } = await paste(MYTHRAS)
    expect(spirits).toHaveLength(1)
    expect(stats[0]).toMatchObject({ pow: 14, ins: 10, cha: 11, spectralCombat: 75, willpower: 90 })
    expect(spirits[0]).toMatchObject({
      name: 'Reed Whisperer',
      notes: 'It answers only at dusk, and flees anything over POW 20.',
    })
    expect(spirits[0]!.sheets.mythras).toMatchObject({
      kind: 'animal nature',
      fields: {
        powers: [{ entryId: 'demesne' }, { entryId: 'bless', detail: 'Swim' }],
        skills: [{ name: 'Stealth', amount: 60 }],
      },
    })
    expect(spirits[0]!.sheets.mythras!.overrides).toEqual({ willpower: 90 })
  })

  it('reads RuneQuest', async () => {
    const { spirits, stats } = await paste(RUNEQUEST)
    expect(stats).toMatchObject([{ pow: 17, cha: 10, int: 9, spiritCombat: 70, spiritDamage: '1D6+1' }])
    expect(spirits[0]).toMatchObject({
      name: 'Lantern Widow',
      notes: '',
      sheets: { runequest: { kind: 'ghost', fields: { runes: [{ name: 'Darkness', amount: 80 }] } } },
    })
  })

  it('reads old-school lines', async () => {
    const { spirits, stats } = await paste(OLD_SCHOOL)
    expect(spirits.map(({ name }) => name)).toEqual(['Bog Shade', 'Mote'])
    expect(stats).toMatchObject([
      { hd: 3, hitDice: '3+1**', hp: 14, ac: '5 [14]', thac0: 16, morale: 10 },
      { hd: 0.5, ac: '9', morale: 6 },
    ])
    expect(spirits[0]!.sheets.veil!.fields).toMatchObject({
      attacks: '1 × chill (1d6 + save vs death)',
      saves: 'D12 W13 P14 B15 S16 (3)',
    })
    expect(spirits.map(({ notes }) => notes)).toEqual(['THAC0 16 [+3]', ''])
    expect(spirits.map(({ custom }) => custom)).toEqual([{ AL: 'Chaotic', XP: '175' }, {}])
  })

  it('reads a line set in Markdown, and keeps further figures with their label', async () => {
    const { spirits, stats } = await paste('**Cinder Imps** *(HD 1, hp 4, 6, 2, ML 7)*')
    expect([spirits, stats]).toMatchObject([
      [{ name: 'Cinder Imps', notes: 'hp 4, 6, 2' }],
      [{ hd: 1, hp: 4, morale: 7 }],
    ])
  })

  it('finds a name above its description', async () => {
    const { spirits } = await paste(
      'Bog Shade\nA cold shape that haunts fords.\n\nArmour Class 5\nHit Dice 3\n\nMote\nTiny.\nHD 1',
    )
    expect(spirits.map(({ name, notes, sheets }) => [name, notes, sheets.veil!.fields])).toEqual([
      ['Bog Shade', 'A cold shape that haunts fords.', { ac: '5', hd: '3' }],
      ['Mote', 'Tiny.', { hd: '1' }],
    ])
  })

  it('tells several apart', async () => {
    const { spirits } = await paste([MYTHRAS, RUNEQUEST, OLD_SCHOOL].join('\n\n'))
    expect(spirits.map(({ name, sheets }) => `${name} ${Object.keys(sheets)}`)).toEqual([
      'Reed Whisperer mythras',
      'Lantern Widow runequest',
      'Bog Shade veil',
      'Mote veil',
    ])
  })

  it.each(['3d6+6', '16–17', '14.5', '0'])('rolls nothing and guesses nothing for POW %s', async (pow) => {
    const { spirits, stats } = await paste(`Wisp\nPOW ${pow}\nCHA 9`)
    expect(stats).toMatchObject([{ pow: null, cha: 9 }])
    expect(spirits[0]!.notes).toContain(pow)
  })

  it.each(['text', 'markdown'])('reads our own %s', async (format) => {
    const original = await importCsv(
      'name,system,type,POW,INS,CHA,HD\nHeron,,animal nature,14,10,11,\nWidow,runequest,ghost,17,,10,\nShade,,fae,,,,3+1',
    )
    const { spirits, stats } = await paste(await exportAs(format, original.campaign))
    expect(spirits.map(({ name, kind }) => [name, kind])).toEqual(
      original.spirits.map(({ name, kind }) => [name, kind]),
    )
    expect(stats).toEqual(original.stats)
  })
})

const ABBOT = `Grey Abbot
Wraith
INT 12 POW 25 CHA 10
Skills: Spectral Combat 85%, Stealth 60%, Willpower 90%, Influence 40%, Lore (History) 55%
Abilities: Eternal, Manifestation, Wither`
const LADY = 'Ford Lady\nGhost\nINT 12 POW 17 CHA 10\nSpirit Combat 75%'

const read = async (text: string) => (await paste(text)).spirits.map((spirit) => ({ ...spirit, id: '' }))

describe('text copied from a PDF', () => {
  it('is compared with a clean text that is read whole', async () => {
    expect((await paste(`${ABBOT}\n\n${LADY}`)).stats).toMatchObject([
      { pow: 25, spectralCombat: 85, willpower: 90 },
      { int: 12, pow: 17, cha: 10, spiritCombat: 75 },
    ])
    expect(await read(ABBOT)).toMatchObject([
      { notes: '', sheets: { mythras: { fields: { skills: { length: 3 }, powers: { length: 3 } } } } },
    ])
  })

  it.each([
    [ABBOT.replace('Willpower', 'Will-\npower').replace('Manifestation', 'Manifes-\ntation'), ABBOT],
    [ABBOT.replace('Willpower', 'Will\u00ad\npower').replace('Eternal', 'Eter\u00adnal'), ABBOT],
    [ABBOT.replace('Influence', 'Inﬂuence'), ABBOT],
    [LADY.replace(/ (\d+%?) ?/g, '\n$1\n').replace('\n\n', '\n'), LADY],
    [LADY.replace('INT 12 POW 17 CHA 10', 'INT\nPOW\nCHA\n12\n17\n10'), LADY],
    [LADY.replace('Spirit Combat', 'Spirit\nCombat'), LADY],
  ])('is repaired: %j', async (copied, clean) => {
    expect(await read(copied)).toEqual(await read(clean))
  })

  it.each([
    ['A grave-\nwarden.', 'A grave-warden.'],
    ['A half-\nseen, blood-\nred will-o’-the-\nwisp.', 'A half-seen, blood-red will-o’-the-wisp.'],
    ['A grave-\nwarden among gravewarden kin.', 'A gravewarden among gravewarden kin.'],
    [
      'Her lamen-\ntation is un-\nder the moul-\ndering spi-\nrit.',
      'Her lamentation is under the mouldering spirit.',
    ],
    ['A grave\u00ad\nyard.', 'A graveyard.'],
  ])('keeps a hyphen unless it only broke a word: %j', async (copied, notes) =>
    expect(await read(`${LADY}\n\n${copied}`)).toMatchObject([{ notes }]),
  )

  it.each(['Ape, White\nHD 4', 'Ford Lady, POW 17, Spirit Combat 75%'])(
    'does not run a list into the statblock %j',
    async (next) =>
      expect(await read(`${ABBOT}\n${next}`)).toEqual([...(await read(ABBOT)), ...(await read(next))]),
  )

  it.each([ABBOT, OLD_SCHOOL])('is the same wherever its stats wrap', async (clean) => {
    const expected = await read(clean)
    for (const { index } of clean.matchAll(/(?<=(?:INT|AC).*) /gs)) {
      const wrapped = `${clean.slice(0, index)}\n${clean.slice(index + 1)}`
      expect([wrapped, await read(wrapped)]).toEqual([wrapped, expected])
    }
  })
})

describe('a label that has no field', () => {
  it.each([
    'Widow\nPOW 17 CHA 10\nMotive: to drown the miller',
    'Widow\nPOW 17 CHA 10\n* **Motive:** to drown the miller',
    'Widow\nMotive: to drown the miller\nPOW 17 CHA 10',
    'Widow\nPOW 17 CHA 10\nMotive:\nto drown the miller',
    'Widow\nPOW 17 CHA 10 Motive: to drown the miller',
    'Widow\nPOW 17 CHA 10\nAbilities: Wither. Motive: to drown the miller',
    'Widow: HD 3, MV 90’, Motive: to drown the miller, ML 9',
  ])('is a custom field in %j', async (text) => {
    const [{ custom, ...rest }] = await read(text)
    expect([rest.name, custom]).toEqual(['Widow', { Motive: 'to drown the miller' }])
    expect(JSON.stringify(rest)).not.toContain('drown')
  })

  it('takes its paragraph with it, while a description stays for players', async () => {
    const text =
      'Widow\nPOW 17\nMotive: to drown\nthe miller\n\nShe waits.\nDescription: Old.\nAppearance: Pale.'
    expect(await read(text)).toMatchObject([
      { custom: { Motive: 'to drown\nthe miller' }, notes: 'She waits.\nOld.', looks: 'Pale.' },
    ])
  })
})

describe('text that no rule system knows', () => {
  const wordsOf = (text: string) => text.match(/[\p{L}\d]+/gu)!.sort()

  it.each([
    'Lamp Wight\nA pale thing.\nAC 14, HP 15, ATK 1 touch +3 (1d6), MV near, S +2, D +2, AL C, LV 3',
    'Hearth Mother\nShe keeps the fire, and asks for milk.\nHarm 2, Armour 1',
  ])('is kept as written, with every word: %j', async (text) => {
    const { spirits, errors, notices } = await paste(text)
    const [{ name, notes, custom, sheets }] = spirits
    expect([spirits.length, name, errors]).toEqual([1, text.split('\n')[0], []])
    const rows = sheets['as-written'].fields.lines.flatMap(({ name, detail }) => [name, detail])
    expect(wordsOf([name, notes, ...rows, ...Object.entries(custom).flat()].join(' '))).toEqual(wordsOf(text))
    expect(notices).toEqual([expect.stringContaining('kept as written')])
  })
})

describe('a Markdown file', () => {
  const monster = (heading: string, hd: string) =>
    `${heading}\n\nIt lurks (see *Bats*)\n\n---\n\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | ${hd} |\n| Morale | 7 |\n\n---\n\n* **Drain:** Takes Hit Dice, 2 HD: at dusk.\n* **Lesser:** **AC**2, **HD**8\n\n`
  const BESTIARY = `# Monsters\n\n${monster('### Ape, White', '6+1**(28hp)')}### Bat\n\nBats roost.\n\n${monster('#### Hidden Bat', '1hp')}${monster('#### Bat No. 2', '7 to 9*')}`

  it('is a bestiary when it is mostly stats, with each monster named by its heading', async () => {
    const { spirits, stats } = await importFiles({ 'Monsters.md': BESTIARY })
    expect(spirits.map(({ name }) => name)).toEqual(['Ape, White', 'Hidden Bat', 'Bat No. 2'])
    expect(stats).toMatchObject([{ hitDice: '6+1**', hp: 28 }, { hd: null }, { hd: null }])
    expect(spirits.map(({ notes }) => notes.includes('Bats roost.'))).toEqual([false, true, false])
  })

  it('is a note when it only mentions a monster, or when the GM says so', async () => {
    const session = '# Friday\n\nThey crossed.\n\nMote: AC 9, HD 1\n\nThey fled.'
    expect((await importFiles({ 'Friday.md': session })).notes).toMatchObject([{ notes: session }])
    expect((await importFiles({ 'Friday.md': session }, { as: 'spirits' })).spirits).toMatchObject([
      { name: 'Mote' },
    ])
    expect((await importFiles({ 'Monsters.md': BESTIARY }, { statblocks: false })).notes).toHaveLength(1)
  })
})
