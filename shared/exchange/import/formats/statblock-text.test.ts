import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '@shared/errors'
import { AWKWARD } from '../../testing/arbitrary'
import { exportAs, importCsv, importFiles } from '../../testing/importing'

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
    expect(spirits.map(({ notes }) => notes)).toEqual(['THAC0 16 [+3], AL Chaotic, XP 175', ''])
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

  it('gives a valid campaign or a plain refusal for any jumble, and loses no sentence', async () => {
    const words = [MYTHRAS, RUNEQUEST, OLD_SCHOOL].join('\n').split(/( |\n)/)
    const jumble = fc.array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...words) },
        fc.constantFrom(...AWKWARD, '999999999999', '\n'),
      ),
      { maxLength: 120, size: 'max' },
    )
    const sentence = 'The marsh keeps what it takes.'
    let read = 0
    await fc.assert(
      fc.asyncProperty(jumble, jumble, async (before, after) => {
        const text = `${before.join(' ')}\n${sentence}\n${after.join('')}`
        const result = await importFiles({ text }, { statblocks: true }).catch(
          (error) => void expect(error).toBeInstanceOf(InputError),
        )
        if (!result || result.errors.length > 0) return
        read++
        expect(result.spirits.map(({ notes }) => notes).join('\n')).toContain(sentence)
      }),
      { numRuns: 400 },
    )
    expect(read).toBeGreaterThan(20)
  })
})
