import { isEqual } from 'es-toolkit'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { DEFAULT_RULES } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { defineSystem } from '@shared/systems/defined'
import { writeVault } from '../../../export/vault/vault'
import { blankCampaign, exportAs, importFiles } from '../../../testing/importing'
import { publish } from '../../../testing/publishing'

const paste = (text: string, options = {}) => importFiles({ 'Pasted text': text }, options)
const read = async (text: string) => (await paste(text)).spirits.map((spirit) => ({ ...spirit, id: '' }))
const systemsIn = async (text: string, options = {}) =>
  (await paste(text, options)).spirits.map(({ name, sheets }) => `${name}: ${Object.keys(sheets)}`)

const SHADE = `Mire Shade
Medium undead, chaotic evil
Armor Class 12 (natural armor)
Hit Points 22 (5d8)
Speed 0 ft., fly 50 ft. (hover)
STR DEX CON INT WIS CHA
1 (−5) 14 (+2) 11 (+0) 10 (+0) 10 (+0) 11 (+0)
Saving Throws Dex +4
Skills Stealth +4
Damage Immunities necrotic, poison
Condition Immunities charmed, prone
Senses darkvision 60 ft., passive Perception 10
Challenge 1 (200 XP)
Fear of Bells. It flees a bell, and is Prone. Nothing else moves it.
Actions
Cold Touch. Melee Spell Attack: +4 to hit, one target. Hit: 10 (3d6) necrotic damage.`

const SHADE_FIELDS = {
  ...{ size: 'Medium', alignment: 'chaotic evil', ac: 12, hitDice: '5d8', cr: '1' },
  ...{ str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11 },
  speed: '0 ft., fly 50 ft. (hover)',
  saves: [{ name: 'Dex', amount: 4 }],
  skills: [{ name: 'Stealth', amount: 4 }],
  immunities: 'necrotic, poison',
  conditionImmunities: 'charmed, prone',
  senses: 'darkvision 60 ft.',
  powers: [{ name: 'Fear of Bells', detail: 'It flees a bell, and is Prone. Nothing else moves it.' }],
  actions: [
    {
      name: 'Cold Touch',
      detail: 'Melee Spell Attack: +4 to hit, one target. Hit: 10 (3d6) necrotic damage.',
    },
  ],
}

const SHADE_2024 = SHADE.replace(
  /Armor Class.*Challenge 1 \(200 XP\)/s,
  `AC 12 Initiative +2 (12)
HP 22 (5d8)
Speed 0 ft., fly 50 ft. (hover)
MOD SAVE MOD SAVE MOD SAVE
Str 1 −5 −5 D ex 14 +2 +4 Con11 +0 +0
Int 10 +0 +0 Wis 10 +0 +0 Cha 11 +0 +0
Skills Stealth +4
Immunities necrotic, poison; charmed,
prone
Senses darkvision 60 ft.;
Passive Perception 10
CR 1 (XP 200; PB +2)
Traits`,
)

const inMarkdown = (colons = '') =>
  SHADE.replace(
    /^(Armor Class|Hit Points|Speed|Saving Throws|Skills|\w+ Immunities|Senses|Challenge)/gm,
    `**$1**${colons}`,
  )
    .replace(/^(?:Fear of Bells|Cold Touch)\./gm, '***$&***')
    .replace(/^STR.*/m, '|STR|DEX|CON|INT|WIS|CHA|\n|:-:|:-:|:-:|:-:|:-:|:-:|')
    .replace(/^1 .*/m, (row) => `|${row.replaceAll(') ', ')|')}|`)
    .replace(/^Medium.*/m, '*$&*')
    .replace('Actions', '### Actions')
    .replace(/^/, '## ')

const BLOCK = `\`\`\`statblock
layout: Basic 5e Layout
name: Mire Shade
size: Medium
type: undead
alignment: chaotic evil
ac: 12
hp: 22
hit_dice: 5d8
speed: 0 ft., fly 50 ft. (hover)
stats: [1, 14, 11, 10, 10, 11]
saves:
  - dexterity: 4
skillsaves:
  - stealth: 4
damage_immunities: necrotic, poison
condition_immunities: charmed, prone
senses: darkvision 60 ft., passive Perception 10
cr: 1
traits:
  - name: Fear of Bells
    desc: It flees a bell, and is Prone. Nothing else moves it.
actions:
  - name: Cold Touch
    desc: "Melee Spell Attack: +4 to hit, one target. Hit: 10 (3d6) necrotic damage."
\`\`\``

const BELL = `BELL WARDEN CREATURE 4
UNCOMMON MEDIUM INCORPOREAL UNDEAD
Perception +10; darkvision
Languages Common
Skills Stealth +12, Bell Lore +10
Str –5, Dex +3, Con +0, Int +0, Wis +2, Cha +2
Tower Bound
AC 20; Fort +8, Ref +11, Will +9
HP 30, void healing; Immunities disease, poison; Resistances all damage 5 (except force; double
against bells)
Slow Return (divine) It comes back at the
next peal.
Speed fly 25 feet
Melee [one-action] cold rope +13 (agile), Damage 2d6+2 void
Divine Innate Spells DC 21; 2nd silence
Last Toll [two-actions] Each listener is frightened 2.`

const LODGER = `The Lodger
STR 0 CON 0 SIZ 60 DEX 70 INT 65 POW 85
HP n/a  MP 17  Move 8
Attacks per round: 1
Chill 40% (20/8), damage 1D4
Skills: Listen 60% (30/12), Stealth 90%
Sanity Loss: 1/1D6`

const WIGHT = 'Lamp Wight\nA pale thing.\nAC 14, HP 15, ATK 1 touch +3 (1d6), MV near, S +2, I -2, AL C, LV 3'
const ABBOT = 'Grey Abbot\nWraith\nINT 12 POW 25 CHA 10\nSkills: Spectral Combat 85%'
const MOTE = 'Mote: AC 9, HD 1, ML 6'

describe('a fifth-edition statblock', () => {
  it.each([
    ['a book', SHADE],
    ['the 2024 layout', SHADE_2024],
    [
      'a web page',
      SHADE.replace(
        /^STR.*\n.*/m,
        'STR\n1 (-5)\nDEX\n14 (+2)\nCON\n11 (+0)\nINT\n10\n(+0)\nWIS\n10 (+0)\nCHA\n11 (+0)',
      ),
    ],
    ['Markdown', inMarkdown().replace(/\n(?!\|)/g, '\n\n')],
    ['Homebrewery', `{{monster,frame\n${inMarkdown(' ::').replace('**Armor', '___\n$&')}\n}}`],
    [
      'an older Homebrewery',
      `___\n${inMarkdown()
        .replace(/^\*\*\w/gm, '- $&')
        .replace(/^/gm, '> ')}`,
    ],
    ['Fantasy Statblocks', BLOCK],
  ])('is read whole from %s', async (_, text) => {
    const { spirits, stats } = await paste(text)
    expect(spirits).toMatchObject([
      { name: 'Mire Shade', notes: '', sheets: { '5e': { fields: SHADE_FIELDS } } },
    ])
    expect([spirits[0].custom, spirits[0].sheets['5e'].overrides, stats[0].hp]).toEqual([{}, {}, 22])
    expect(spirits[0].sheets['5e'].fields.layout).toBe(text === SHADE_2024 ? '2024' : '2014')
  })

  it('is the same wherever its lines wrap', async () => {
    // A label or a name starts its line, so the first few letters never wrap.
    const from = SHADE.indexOf('Armor')
    const wrapped = [...SHADE.matchAll(/ /g)].flatMap(({ index }) =>
      index > from && index - SHADE.lastIndexOf('\n', index) > 10
        ? `${SHADE.slice(0, index)}\n${SHADE.slice(index + 1)}`
        : [],
    )
    const [expected] = await read(SHADE)
    const { spirits } = await paste(wrapped.join('\n\n'), { mode: 'copy' })
    expect(wrapped.find((_, at) => !isEqual(spirits[at]?.sheets, expected.sheets))).toBeUndefined()
  })

  it('keeps a printed figure that the rules work out otherwise', async () =>
    expect((await paste(SHADE.replace('22', '40'))).stats).toMatchObject([{ hp: 40 }]))
})

it('reads a pf2e creature', async () => {
  const { spirits, stats } = await paste(BELL)
  expect(stats).toMatchObject([
    { level: 4, perception: 10, ac: 20, fort: 8, ref: 11, will: 9, hp: 30, str: -5 },
  ])
  expect(spirits).toMatchObject([{ name: 'BELL WARDEN', notes: '' }])
  expect(spirits[0].sheets.pf2e.fields).toMatchObject({
    traits: 'UNCOMMON, MEDIUM, INCORPOREAL, UNDEAD',
    senses: 'darkvision',
    hpNote: 'void healing',
    resistances: 'all damage 5 (except force; double against bells)',
    skills: [{ amount: 12 }, { name: 'Bell Lore', amount: 10 }],
    powers: [
      { name: 'Tower Bound' },
      { detail: '(divine) It comes back at the next peal.' },
      { name: 'Last Toll' },
    ],
    strikes: [{ name: 'Melee' }],
    spells: [{ name: 'Divine Innate Spells', detail: 'DC 21; 2nd silence' }],
  })
})

it('reads a percentile creature', async () => {
  const { spirits, stats } = await paste(LODGER)
  expect(stats).toMatchObject([{ str: 0, con: 0, siz: 60, dex: 70, int: 65, pow: 85, magicPoints: 17 }])
  expect(spirits[0].sheets.percentile.fields).toMatchObject({
    move: '8',
    sanityLoss: '1/1D6',
    attacks: [{ name: 'Chill' }],
    skills: [{ name: 'Listen', amount: 60 }, { amount: 90 }],
  })
})

describe('the choice of system', () => {
  const ALL = {
    'Mire Shade: 5e': SHADE,
    'BELL WARDEN: pf2e': BELL,
    'The Lodger: percentile': LODGER,
    'Lamp Wight: as-written': WIGHT,
    'Grey Abbot: mythras': ABBOT,
    'Mote: veil': MOTE,
    'Fen Shade: 5e': BLOCK.replace('Mire', 'Fen'),
  }

  it('is made for each statblock of a paste, in any order', async () => {
    const alone = new Map()
    for (const text of Object.values(ALL)) alone.set(text, await read(text))
    expect(await systemsIn(Object.values(ALL).join('\n\n'))).toEqual(Object.keys(ALL))
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(Object.values(ALL), { minLength: 3 }), async (texts) => {
        expect(await read(texts.join('\n\n'))).toEqual(texts.flatMap((text) => alone.get(text)))
      }),
      { numRuns: 8 },
    )
  })

  it.each([
    'Old Shade\nCE Medium undead\nAC 15, touch 15, flat-footed 12\nhp 19 (3d8+6)\nFort +3, Ref +3, Will +4\nSpeed fly 40 ft.\nStr 10, Dex 14, Con 10, Int 6, Wis 12, Cha 15\nCR 3',
    'Old Shade\nSTR 12 CON 11 SIZ 13 INT 14 POW 15 DEX 10 APP 9\nSanity Loss: 0/1D4',
  ])('forces no game into its neighbour: %j', async (text) =>
    expect(await systemsIn(text)).toEqual(['Old Shade: as-written']),
  )

  it('takes no game with a grapple bonus for an old-school one, unless the GM says so', async () => {
    const text = [
      'Barrow Wailer\nMedium Undead\nHit Dice: 5d12 (32 hp)\nArmor Class: 15, touch 15\nBase Attack/Grapple: +2/+3',
      'Attack: Touch +5 melee (1d4)\nSaves: Fort +1, Ref +4, Will +6',
      'Abilities: Str —, Dex 16, Con —, Int 14, Wis 14, Cha 15\nChallenge Rating: 5',
    ].join('\n')
    expect(await systemsIn(`${MOTE}\n\n${text}`)).toEqual(['Mote: veil', 'Barrow Wailer: as-written'])
    const [{ sheets }] = await read(text)
    expect(sheets['as-written'].fields.lines).toContainEqual(
      expect.objectContaining({ name: 'Base Attack/Grapple', detail: '+2/+3' }),
    )
    const { spirits } = await paste(text, { systemChoices: { 1: 'veil' } })
    expect(Object.keys(spirits[0].sheets)).toEqual(['veil'])
    expect(JSON.stringify(spirits)).toContain('+2/+3')
  })

  it('sets an unknown game apart from a short statblock above it', async () =>
    expect(await systemsIn(`${MOTE}\n\n${WIGHT}`)).toEqual(['Mote: veil', 'Lamp Wight: as-written']))

  it.each([MOTE, SHADE])('sets apart a game with no stat that we know: %#', async (known) => {
    const others = 'Hearth Mother\nHarm 2, Armour 1\n\nWell Child\nA small thing.\nSkill 7, Stamina 9'
    expect((await systemsIn(`${known}\n\n${others}`)).slice(1)).toEqual([
      'Hearth Mother: as-written',
      'Well Child: as-written',
    ])
    expect(await systemsIn(`${known}\n\nHit Locations\nHead 4, Chest 6`)).toHaveLength(1)
    expect(await read(`${known}\n\nSecrets\nDebt 3, Oaths 4\n\n${others}`)).toMatchObject([
      { secrets: expect.stringMatching(/Debt 3.*Stamina 9/s) },
    ])
  })

  it.each([
    ['Name,AC,HP,Hit Dice,CR\nShade,12,22,5d8,1', '5e', { hitDice: '5d8', cr: '1' }],
    ['Name,AC,HP,HD,CR\nShade,7,22,5,1', 'veil', { hd: '5' }],
    ['Name,SIZ,DEX,POW,Sanity Loss\nShade,55,40,85,0/1D6', 'percentile', { sanityLoss: '0/1D6' }],
    ['Name,STR,SIZ,DEX,POW,CHA,Move,Armor,HP\nShade,9,9,9,40,9,6,2,9', 'mythras', { pow: 40 }],
  ])('is the one that a table’s columns are of: %s', async (table, system, fields) =>
    expect((await importFiles({ 'a.csv': table })).spirits[0].sheets).toMatchObject({ [system]: { fields } }),
  )

  it('is the GM’s, for one statblock', async () => {
    const text = `${WIGHT}\n\n${SHADE}`
    const { batch, stats } = await paste(text, { systemChoices: { 1: '5e' } })
    expect(stats[0]).toMatchObject({ ac: 14, hp: 15 })
    expect(batch.recognitions.get(5)).toMatchObject({
      system: '5e',
      sureness: { '5e': 1, pf2e: 0, mythras: 0 },
    })
    expect(await systemsIn(text, { systemChoices: { 5: 'as-written' } })).toEqual([
      'Lamp Wight: as-written',
      'Mire Shade: as-written',
    ])
  })

  it('is the command’s, but for a statblock that is plainly another system’s', async () =>
    expect(await systemsIn(`${WIGHT}\n\n${MOTE}`, { wantedSystem: '5e' })).toEqual([
      'Lamp Wight: 5e',
      'Mote: veil',
    ]))

  it('includes a GM’s own, by its labels and spellings', async () => {
    const fields = [
      { key: 'grit', label: 'Grit', spellings: ['GRT'] },
      { key: 'nerve', label: 'Nerve (base)' },
      { key: 'ac', label: 'AC' },
      { key: 'harm', label: 'Harm', type: 'dice' },
      { key: 'notes', label: 'Omen', type: 'text' },
    ]
    const own = defineSystem({ id: 'own', name: 'Lanterns', spirit: { fields } })
    const into = edited(blankCampaign(), (draft) => void draft.put('systems', own))
    const text = `Wisp\nGRT 3, Nerve (base) 2\nHarm 1d6+1\nOmen: a cold draught\n\nMoth: Grit 1, AC 9, Harm 1d4\n\n${WIGHT}`
    const { spirits } = await paste(text, { into })
    expect(spirits.map(({ name, sheets }) => [name, sheets.own?.fields])).toEqual([
      ['Wisp', { grit: 3, nerve: 2, harm: '1d6+1', notes: 'a cold draught' }],
      ['Moth', { grit: 1, ac: 9, harm: '1d4' }],
      ['Lamp Wight', undefined],
    ])
  })
})

describe('every word', () => {
  const wordsOf = (value: unknown) =>
    JSON.stringify(value)
      .replaceAll('\\n', ' ')
      .match(/[\p{L}\d]+/gu)
  const word = fc.stringMatching(/^[zq][a-z]{3,7}$/)
  const line = fc
    .tuple(
      fc.constantFrom(
        '@ @ @.',
        '^ 7, ^ +2',
        '^: @ @',
        '^ ^. @ @.',
        '### ^',
        '^',
        '- **^** @',
        '| ^ | @ |',
        '@ (@',
        'Speed @',
        'AC 3 @',
        'Skills @ +2 @',
        '^ 40% @',
        'Secret: @',
      ),
      fc.infiniteStream(word),
    )
    .map(([shape, words]) => shape.replace(/[@^]/g, (mark) => (mark === '^' ? 'Z' : '') + words.next().value))

  it('is kept, whatever is put in a statblock and whichever system reads it', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(SHADE, SHADE_2024, BELL, LODGER, WIGHT, ''),
        fc.array(fc.tuple(fc.nat(20), line), { minLength: 1, maxLength: 8 }),
        fc.constantFrom(undefined, '5e', 'pf2e', 'percentile', 'as-written', 'veil'),
        async (statblock, extras, system) => {
          const lines = statblock.split('\n')
          for (const [at, extra] of extras) lines.splice(at, 0, extra)
          const systemChoices = { ...Array(40).fill(system) }
          const { spirits, errors } = await paste(lines.join('\n'), {
            statblocks: true,
            systemChoices,
            mode: 'copy',
          })
          const kept = new Set(wordsOf(spirits).map((each) => each.toLowerCase()))
          const typed = system === 'as-written' ? lines : extras.map(([, extra]) => extra)
          const wanted = wordsOf(typed).filter(
            (each) => /^[zq]/i.test(each) || (system === 'as-written' && each !== 'Secret'),
          )
          expect([errors, wanted.filter((each) => !kept.has(each.toLowerCase()))]).toEqual([[], []])
        },
      ),
      { numRuns: 80 },
    )
  })

  it('of an unknown game stays under its own label', async () => {
    const { spirits, notices } = await paste(`${WIGHT}\nSnuff. It puts out a lamp.`)
    const { lines, powers } = spirits[0].sheets['as-written'].fields
    expect(lines.map(({ name, detail }) => `${name}=${detail}`).join('|')).toBe(
      'AC=14|HP=15|ATK=1 touch +3 (1d6)|MV=near|S=+2|I=-2|AL=C|LV=3',
    )
    expect([spirits[0].notes, powers]).toMatchObject(['A pale thing.', [{ name: 'Snuff' }]])
    expect(notices).toEqual([expect.stringContaining('kept as written')])
  })

  it('of an unknown game’s bestiary goes to its own spirit', async () =>
    expect(await systemsIn('Hearth Mother\nHarm 2, Armour 1\n\nWell Child\nHarm 1, Armour 0')).toEqual([
      'Hearth Mother: as-written',
      'Well Child: as-written',
    ]))

  it.each([SHADE, BELL, LODGER, WIGHT])('that is secret stays from players: %#', async (text) => {
    const secrets = [
      'Motive: HIDDEN1',
      'Wail. It cries (Secret: HIDDEN2) at dusk.',
      'Secret: HIDDEN3\nHIDDEN4. Of old.',
      '### GM notes\nHIDDEN5. It is 3.',
    ]
    const { campaign, spirits } = await paste(`${text}\n${secrets.join('\n\n')}`)
    const revealed = edited(campaign, (draft) => void draft.put('spirits', { ...spirits[0], revealed: true }))
    const shown = await exportAs('text', playerEdition(revealed))
    expect(JSON.stringify(spirits).match(/HIDDEN/g)).toHaveLength(5)
    expect([shown.includes('at dusk'), shown.match(/HIDDEN\d/g)]).toEqual([true, null])
  })
})

describe('what is pasted', () => {
  it.each(['obsidian', 'homebrewery'])('keeps its subtype in its kind, through %s too', async (format) => {
    const { campaign } = await paste(SHADE.replace('undead', 'undead (Wizard)'))
    const { spirits } = await paste(await exportAs(format, campaign))
    expect(spirits).toMatchObject([{ kind: 'Undead (Wizard)', tags: [] }])
  })

  it.each(['text', 'markdown', 'obsidian'])(
    'comes back from our %s as the mortal that it was',
    async (format) => {
      const lodger = 'Lodger\nSTR 60 CON 55 SIZ 55 DEX 75 POW 90'
      const { campaign } = await paste(`${SHADE}\n\n${lodger}`, { as: 'mortals' })
      const { text } = await publish(format, campaign, { mortals: [...campaign.mortals.values()] })
      const back = [...(await importFiles({ 'a.md': text })).campaign.mortals.values()]
      const [fifth, horror] = ['5e', 'percentile'].map(
        (id) => back.find(({ sheets }) => sheets[id]).sheets[id].fields,
      )
      expect([fifth, horror]).toMatchObject([
        { ac: 12, dex: 14 },
        { str: 60, pow: 90 },
      ])
      expect(horror.occupation).toBeFalsy()
    },
  )

  it.each(['text', 'markdown'])('keeps an entry’s paragraphs together through our %s', async (format) => {
    const powers = [{ name: 'Ague', detail: 'A chill.\n\nStage 1: shivers' }, { name: 'Darkvision' }]
    const spirit = { name: 'Fen', sheets: { pf2e: { fields: { level: 1, powers } } } }
    const campaign = edited(blankCampaign(), (draft) => void draft.put('spirits', spirit))
    const [back] = await read(await exportAs(format, campaign))
    expect(back.sheets.pf2e.fields.powers).toMatchObject(powers)
  })

  it('prints a link to another vault’s page in its words', async () => {
    const { campaign } = await paste(SHADE.replace('Prone', '[[rules/Conditions|floored]]'))
    expect(await exportAs('text', campaign)).toContain('and is floored.')
  })

  it('gives a Mythras mortal the figures of its body', async () => {
    const text = 'Ulf\nSTR 11 CON 12 SIZ 13 DEX 14 INT 13 POW 9 CHA 10\nAction Points 4\nInitiative Bonus +9'
    const [ulf] = (await paste(text, { as: 'mortals' })).campaign.mortals.values()
    expect(ulf.sheets.mythras.overrides).toEqual({ bodyActionPoints: 4, bodyInitiative: 9 })
  })

  it('may have remarks in brackets after a pf2e figure', async () => {
    const text =
      'Bell Creature 4\nPerception +10\nSkills Lore +10 (of bells)\nAC 20; Fort +8\nHP 30 (void healing)'
    expect((await read(text))[0].sheets.pf2e.fields).toMatchObject({
      skills: [{ name: 'Lore', amount: 10, detail: 'of bells' }],
      hpNote: 'void healing',
    })
  })

  it('may end its skills with a full stop', async () => {
    const [{ sheets }] = await read('Lodger\nSTR 60 CON 55 SIZ 55 DEX 75 POW 90\nSkills: Stealth 70%.')
    expect(sheets.percentile.fields.skills).toMatchObject([{ name: 'Stealth', amount: 70 }])
  })
})

describe('a Fantasy Statblocks block', () => {
  it('is read in the Pathfinder layout, as bestiaries fill it in', async () => {
    const block = `name: Bell Ringer
level: "Creature 3"
size: Large
trait_01: Spirit
modifier: 7
perception: [{ name: Perception, desc: "Perception +7; __darkvision__;" }]
skills: [{ name: Skills, desc: "__Athletics__: +12 (1d20+12); [[rules/Stealth|Stealth]] +9" }]
ac: 17
armorclass: [{ name: AC, desc: "17; __Fort__: +10 (1d20+10); __Ref__: +8; __Will__: +7 (1d20+7);" }]
hp: 50
attacks: [{ name: Melee, desc: "rope +12" }, { name: Toll, desc: "⬺ It [[Stride|Strides]]." }]`
    const [spirit] = await read(`~~~statblock\n${block}\n~~~`)
    expect([spirit.name, spirit.notes, spirit.custom]).toEqual(['Bell Ringer', '', {}])
    expect(spirit.sheets.pf2e.fields).toMatchObject({
      ...{ level: 3, traits: 'Large, Spirit', perception: 7, senses: 'darkvision', fort: 10, will: 7 },
      skills: [
        { name: 'Athletics', amount: 12 },
        { name: 'Stealth', amount: 9 },
      ],
      strikes: [{ name: 'Melee' }],
      powers: [{ name: 'Toll', detail: '(2 actions) It [[Stride|Strides]].' }],
    })
  })

  it('of our own brings back a mortal with no sheet', async () => {
    const ann = { id: 'ann', name: 'Ann', role: 'npc', wants: 'Rest', notes: 'Tall.' } as const
    const campaign = edited(blankCampaign(), (draft) => void draft.put('mortals', ann))
    const { text } = await publish('obsidian', campaign, { mortals: [...campaign.mortals.values()] })
    const [back] = (await importFiles({ 'Ann.md': text })).campaign.mortals.values()
    expect({ ...back, id: 'ann' }).toEqual(campaign.mortals.get('ann'))
  })

  it('keeps a printed figure and an entry’s paragraphs, with few of its fields filled', async () => {
    const text = BLOCK.replace('size: Medium', 'xp: 250\nmodifier: 5').replace('hp: 22', 'hp: 40')
    const { spirits, stats } = await paste(
      text.replace(/desc: It flees.*/, 'desc: "It flees.\\n\\nBells. Any."'),
    )
    expect(stats).toMatchObject([{ hp: 40, xp: 250, initiative: 5 }])
    expect(spirits[0].sheets['5e'].fields.powers).toMatchObject([{ detail: 'It flees.\nBells. Any.' }])
  })

  it.each([
    ['attack_bonus: 0', ''],
    ['attack_bonus: 4\n    damage_dice: 3d6', ''],
    ['damage_dice: 3d8', ' Damage dice 3d8'],
  ])('adds from %j only what an attack’s words do not say', async (figures, added) => {
    const [{ sheets }] = await read(BLOCK.replace('damage."', `damage."\n    ${figures}`))
    expect(JSON.stringify(sheets)).toContain(`necrotic damage.${added}"`)
  })

  it('reads spells, traits written as pairs and traits with no name', async () => {
    const text = `\`\`\`statblock
name: Bell Ghost
size: Small or Medium
ac: 11
hp: 45
stats: [7, 13, 10, 10, 12, 17]
cr: 1
skillsaves:
  - sleight_of_hand: 3
spells:
  - It is a spellcaster.
  - 1st level (2 slots): sleep
traits:
  - [Keen Ear, It hears bells.]
lair_actions:
  - desc: Bells ring at dusk.
\`\`\``
    const [{ sheets, notes }] = await read(text)
    expect(sheets['5e'].fields).toMatchObject({
      size: 'Small',
      skills: [{ name: 'Sleight of hand', amount: 3 }],
      powers: [
        { name: 'Keen Ear', detail: 'It hears bells.' },
        { name: 'Spellcasting', detail: 'It is a spellcaster.\n1st level (2 slots): sleep' },
      ],
    })
    expect(JSON.stringify([sheets, notes])).toContain('Bells ring at dusk.')
  })

  it.each(['monster', 'creature', 'extends'])('keeps its own name beside its %s', async (key) => {
    expect(await read(`\`\`\`statblock\n${key}: Ghost\nname: Old Meg\nhp: 60\n\`\`\``)).toMatchObject([
      { name: 'Old Meg', custom: { 'Based on': 'Ghost' } },
    ])
  })

  it.each([
    [
      'links that only the plug-in takes',
      'languages: [[Elvish]], [[Giant]]',
      { languages: '[[Elvish]], [[Giant]]' },
      {},
    ],
    ['one broken entry', 'languages: "Elvish', {}, { 'Not valid YAML': 'languages: "Elvish' }],
  ])('keeps its figures beside %s', async (_, line, fields, custom) => {
    const yaml = `name: Skirmisher\nac: 12\nhp: 11\nspeed: 20 ft.\nstats: [10, 14, 12, 11, 12, 9]\nsaves:\n- Charisma: 0\n${line}\ncr: 1/4`
    expect(await read(`\`\`\`statblock\n${yaml}\n\`\`\``)).toMatchObject([
      { custom, sheets: { '5e': { fields: { str: 10, dex: 14, cha: 9, speed: '20 ft.', ...fields } } } },
    ])
  })

  it('has its HTML lists put into words', async () => {
    const list = "<ul class='inner-bullet-list'><li>One foe falls.</li><li>Two foes flee.</li></ul>"
    const text = `~~~statblock\nname: Wisp\nstress: 3\nstunts:\n- name: Lure\n  desc: "It leads.${list}"\n~~~`
    const [{ sheets }] = await read(text)
    expect(sheets['as-written'].fields.powers.at(-1).detail).toMatch(
      /^It leads\.\s+(?:- )?One foe falls\.\s+(?:- )?Two foes flee\.$/,
    )
  })

  it('of another layout is kept as written, and so is one that is not YAML', async () => {
    const text =
      '```statblock\nname: Wisp\nstress: 3\nstunts:\n- name: Lure\n  desc: It leads.\n```\n```statblock\nMoth\nGrit: [2\n```'
    expect(await read(text)).toMatchObject([
      {
        name: 'Wisp',
        sheets: {
          'as-written': {
            fields: { lines: [{ name: 'Stress' }], powers: [{ name: 'Stunts' }, { name: 'Lure' }] },
          },
        },
      },
      { name: 'Moth', custom: { Grit: '[2' } },
    ])
  })

  it.each([SHADE, ABBOT])('of our own export comes back with its secrets secret: %#', async (text) => {
    const { campaign, stats } = await paste(
      `${text}\n\nTrue name: Osk\n\nSecret: It was the miller.\n\nMotive: envy`,
    )
    const { spirits, stats: back } = await importFiles({
      'Statblocks.md': await exportAs('obsidian', campaign),
    })
    const [{ trueName, secrets, custom, ...open }] = spirits
    expect([trueName, secrets, custom.Motive]).toEqual(['Osk', 'It was the miller.', 'envy'])
    expect(back).toEqual(stats)
    expect(JSON.stringify(open)).not.toMatch(/Osk|miller|envy/)
  })

  it('makes its page in a vault a spirit, under any property of the page', async () => {
    const page = `---\ntags: [fen]\nac: 15\n---\nIt haunts the ford.\n\n${BLOCK}\n`
    const call = 'They meet it.\n\n```statblock\nmonster: Mire Shade\n```\n'
    const { spirits, notes } = await importFiles({ 'V/Mire Shade.md': page, 'V/Ambush.md': call })
    expect(spirits).toMatchObject([{ sheets: { '5e': { fields: { ...SHADE_FIELDS, ac: 15 } } } }])
    expect([spirits[0].notes.includes(BLOCK), notes.map(({ name }) => name)]).toEqual([true, ['Ambush']])
  })
})

it('gives a vault’s page back as it was, and an edit of its block’s sheet as a property', async () => {
  const page = `It haunts the ford.  \r\n\r\n${BLOCK.replaceAll('\n', '\r\n')}`
  const files = { 'V/Mire Shade.md': page, 'V/Ford.md': 'Shallow.' }
  const pageIn = async (campaign) =>
    (await writeVault({ campaign, spirits: [...campaign.spirits.values()] })).get('Mire Shade.md')
  const { campaign, spirits } = await importFiles(files)
  expect(Buffer.from(await pageIn(campaign)).toString()).toBe(page)

  const sheet = spirits[0].sheets['5e']
  const sheets = { '5e': { ...sheet, fields: { ...sheet.fields, ac: 17 } } }
  const changed = edited(campaign, (draft) => void draft.update('spirits', spirits[0].id, { sheets }))
  expect(
    (await importFiles({ ...files, 'V/Mire Shade.md': await pageIn(changed) })).spirits[0].sheets,
  ).toEqual(sheets)
})

it('keeps the dice beside a percentile monster’s averages', async () => {
  const [{ sheets, custom }] = await read(
    'Marsh Thing\nSTR 70 (4D6 x5)\nPOW (2D6+6) x5 65\nSanity Loss: 0/1D6',
  )
  expect(sheets.percentile.fields).toMatchObject({ str: 70, pow: 65 })
  expect(custom).toEqual({ Rolls: 'STR (4D6 x5), POW (2D6+6) x5' })
})

describe('blocks as vaults have them', () => {
  const fenced = (yaml: string) => `\`\`\`statblock\nname: Moorgeist\n${yaml}\n\`\`\`\n`
  const GERMAN = 'size: Groß\nac: 11\nhp: 22\nhit_dice: 5W8\nspeed: 12 m\nstats: [19, 8, 10, 5, 7, 7]'
  const inVault = (properties: string, yaml: string, folder = 'Monsters') =>
    importFiles({
      [`${folder}/Moorgeist.md`]: `---\nstatblock: inline\n${properties}\n---\n${fenced(yaml)}`,
      'Fen.md': 'A fen.',
    })

  it('keeps another game’s block as written, though it has a size, with each trait’s own traits', async () => {
    const bite =
      '  - name: Bite\n    desc: 9 damage\n    traits:\n      - name: Miss\n        desc: It howls.'
    const [spirit] = await read(fenced(`size: huge\nac: 20\npd: 18\nmd: 14\nhp: 90\nactions:\n${bite}`))
    expect(spirit.sheets['as-written'].fields.powers).toMatchObject([
      { name: 'Actions' },
      { name: 'Bite', detail: '9 damage\nMiss: It howls.' },
    ])
  })

  it('reads a translated fifth-edition block whose links have no quotation marks', async () => {
    const [spirit] = await read(fenced(`${GERMAN}\nlanguages: [[Gemein]], [[Riesisch]]`))
    expect(spirit.sheets['5e'].fields).toMatchObject({ str: 19, cha: 7, hitDice: '5d8' })
  })

  it('takes a challenge rating that a property gives as a decimal', async () => {
    const { stats } = await inVault('CR: "0.5"', `${GERMAN}\ncr: 1/2`)
    expect(stats).toMatchObject([{ cr: 0.5, xp: 100 }])
  })

  it('makes a spirit of a creature in its cult’s folder', async () => {
    expect((await inVault('', GERMAN, 'Bestiary/Fen Cult')).stats).toMatchObject([{ ac: 11 }])
  })
})

it('lists mythic actions and regional effects, and keeps a heading over its prose', async () => {
  const [spirit] = await read(
    `${SHADE}\nMythic Actions\nToll. A bell rings.\nLair Actions\nThe mire rises at its word.\nRegional Effects\nFog. It never lifts.`,
  )
  expect(spirit.sheets['5e'].fields).toMatchObject({
    mythicActions: [{ name: 'Toll' }],
    regionalEffects: [{ name: 'Fog' }],
  })
  expect(spirit.notes).toBe('Lair Actions:\nThe mire rises at its word.')
})

it('keeps a rating with its label in a statblock of an unknown game', async () => {
  const [spirit] = await read('Grey Lady\nWounds 12, Toughness 4\n• Fear (−2): All who see her roll at −2.')
  expect(spirit.sheets['as-written'].fields.lines.at(-1)).toMatchObject({
    name: 'Fear (-2)',
    detail: 'All who see her roll at -2.',
  })
})

it.each(['text', 'markdown', 'html', 'obsidian', 'homebrewery'])(
  'leaves out of %s the block that a page’s sheet was read from',
  async (format) => {
    const page =
      '---\nstatblock: inline\n---\nIt sighs.\n```statblock\nname: Meg\nac: 12\nhp: 9\ncr: 1\nspeed: 5 ft.\nsource: Attic\n```'
    const { campaign } = await importFiles({ 'Meg.md': page })
    const { text } = await publish(format, campaign)
    expect(text).toContain('It sighs.')
    expect(text).not.toContain('source: Attic')
  },
)

it('leaves to the next statblock a line that the one above it lacks', async () => {
  const unskilled = SHADE.replace('Skills Stealth +4\n', '')
  const spirits = await read(`${unskilled}

Drowned Man
Attributes: Agility d6, Smarts d4, Spirit d8, Strength d8, Vigor d8
Skills: Fighting d6, Notice d4
Pace: 4; Parry: 5; Toughness: 8`)
  expect(spirits).toHaveLength(2)
  expect(spirits[0]).toEqual({ ...(await read(unskilled))[0], id: spirits[0].id })
  expect(spirits[1].name).toBe('Drowned Man')
})

it('starts an attack after an entry that lacks its full stop', async () => {
  const [{ sheets }] = await read(`${SHADE.slice(0, -1)}\nSling. Ranged Weapon Attack: +4 to hit.`)
  expect(sheets['5e'].fields.actions.map(({ name }) => name)).toEqual(['Cold Touch', 'Sling'])
})

it.each(['5e', 'pf2e'])('adds no words in %s to a trait with a built-in power’s name', async (id) => {
  const system = findSystem(DEFAULT_RULES, id)
  const { campaign } = await paste(SHADE.replace('Fear of Bells', 'Creeping Cold'))
  expect((await publish('text', campaign, { system })).text).toContain(
    'Creeping Cold: It flees a bell, and is Prone. Nothing else moves it.\n',
  )
})
