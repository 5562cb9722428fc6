import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { DEFAULT_RULES } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { generateSpirits } from '@shared/systems/generate'
import { blankCampaign, exportAs, importCsv, importFiles } from '../../../testing/importing'
import { publish } from '../../../testing/publishing'

it('gives a pasted mortal the layout that it was printed in', async () => {
  const text = 'Warden\nAC 12\nInitiative +1 (11)\nHP 9\nSpeed 30 ft.\nWIS 12\nSenses Passive Perception 11'
  const { campaign } = await importFiles({ 'Pasted text': text }, { as: 'mortals', wantedSystem: '5e' })
  const [{ sheets, custom }] = campaign.mortals.values()
  expect([sheets['5e'].fields.layout, custom.Layout]).toEqual(['2024', undefined])
})

const HAG = 'Hag\nMedium fey\nArmor Class 12\nHit Points 9 (2d8)\nSpeed 30 ft.\nWIS 14\nCHA 8'

it.each(['Keeper’s note.', 'Referee notes.', 'DM Info.', 'Game Master only.', "Keeper's Notes\n"])(
  'keeps from players what follows %j among a statblock’s actions',
  async (label) => {
    const text = `${HAG}\nActions\nKeeper. It guards.\n${label} The body is in the cellar.`
    const [{ secrets, sheets }] = (await importFiles({ 'Pasted text': text })).spirits
    expect(secrets).toBe('The body is in the cellar.')
    expect(sheets['5e'].fields.actions).toMatchObject([{ name: 'Keeper', detail: 'It guards.' }])
  },
)

it('brings back from Fantasy Statblocks the scores of a sheet that lacks some', async () => {
  const { campaign } = await importFiles({ 'Pasted text': HAG })
  const [{ sheets }] = (await importFiles({ 'hag.md': await exportAs('obsidian', campaign) })).spirits
  expect(sheets['5e'].fields).toMatchObject({ wis: 14, cha: 8 })
})

it.each(['spirits', 'mortals'])(
  'gives %s in a book’s layout their custom fields from a brew',
  async (table) => {
    const fields = {
      ac: 11,
      ...(table === 'spirits' ? { hitDice: '2d8' } : { hp: 9 }),
      speed: '30 ft.',
      str: 10,
      dex: 12,
      con: 10,
      int: 11,
      wis: 15,
      cha: 13,
    }
    const beings = [
      { name: 'Bríd', secrets: 'A poisoner.', custom: { CR: '1/4', Level: '3', Debt: '40 *pence*' } },
      { name: 'Stranger', secrets: '', custom: {} },
      { name: 'Warden', secrets: '', custom: { Speed: 'Slow to anger' } },
    ]
    const campaign = edited(blankCampaign(), (draft) => {
      for (const being of beings) draft.put(table, { ...being, sheets: { '5e': { fields } } })
    })
    const brew = await publish('homebrewery', campaign, {
      spirits: [],
      [table]: [...campaign[table].values()],
    })
    const back = await importFiles({ 'brew.txt': brew.text }, { as: table })
    const read = [...back.campaign[table].values()].filter(({ sheets }) => sheets['5e'])
    expect(read.map(({ name, secrets, custom }) => ({ name, secrets, custom }))).toEqual(beings)
  },
)

it.each(['spirits', 'mortals'])(
  'brings %s back from a brew in order, each part in its place',
  async (table) => {
    const text = [
      'Warden\nMedium undead\nArmor Class 12\nHit Points 22\nSpeed 30 ft.\nWIS 12\nActions\nChill. It is cold.',
      'Mote: AC 9, HD 1',
    ].join('\n\n')
    const story = {
      ...{
        notes: 'Tall.\n\nHabit: it hums\n\nCold Feet. Always.',
        secrets: 'HP 40 when angry',
        tags: ['fen'],
      },
      ...{ looks: 'Pale', wants: 'Rest', ...(table === 'spirits' && { sign: 'Frost', voice: 'Low' }) },
    }
    const pasted = (await importFiles({ 'Pasted text': text }, { as: table })).campaign
    const campaign = edited(pasted, (draft) => {
      for (const id of pasted[table].keys()) draft.update(table, id, story)
    })
    const brewOf = async (from) =>
      (await publish('homebrewery', from, { spirits: [], [table]: [...from[table].values()] })).text
    const back = (await importFiles({ 'brew.txt': await brewOf(campaign) })).campaign
    expect([...back[table].values()]).toMatchObject(['Warden', 'Mote'].map((name) => ({ name, ...story })))
    expect(await brewOf(back)).toBe(await brewOf(campaign))
  },
)

describe.each([
  ['text', 'spirits.txt'],
  ['markdown', 'spirits.md'],
])('our own %s', (format, file) => {
  const back = async (campaign, system?) => importFiles({ [file]: await exportAs(format, campaign, system) })

  it.each(BUILT_IN_SYSTEMS)('prints the same after it is imported, in $name', async (system) => {
    const campaign = edited(blankCampaign(), (draft) => {
      for (const each of generateSpirits({ seed: format, system }, 20, DEFAULT_RULES))
        draft.put('spirits', each)
    })
    const imported = await back(campaign)
    expect(await exportAs(format, imported.campaign)).toBe(await exportAs(format, campaign))
    expect(imported.spirits.flatMap(({ custom }) => Object.entries(custom))).toEqual([])
    expect(JSON.stringify(imported.spirits)).not.toContain('"entryId":"printed"')
  })

  it.each([
    [7, { initiative: 7 }],
    [-1, { initiative: -1 }],
    [3, {}],
  ])('knows the 2024 layout by an initiative of %i', async (initiative, overrides) => {
    const campaign = edited(blankCampaign(), (draft) =>
      draft.put('spirits', {
        name: 'Widow',
        sheets: { '5e': { fields: { layout: '2024', ac: 13, dex: 16 }, overrides: { initiative } } },
      }),
    )
    const [{ sheets, custom }] = (await back(campaign)).spirits
    expect([sheets['5e'].fields.layout, sheets['5e'].overrides, custom]).toEqual(['2024', overrides, {}])
  })

  it('still imports in the words of 0.2.0', async () => {
    const { campaign } = await importCsv('name,system,HD,location\nWisp,veil,3,Well')
    const now = await exportAs(format, campaign)
    const old = now.replace('Old-school', 'Veil').replace('Found at', 'Haunt')
    expect(old).toMatch(/· Veil[^]*Haunt/)
    expect(await exportAs(format, (await importFiles({ [file]: old })).campaign)).toBe(now)
  })

  it('gives each word back to its field, and no secret to players', async () => {
    const { campaign } = await importCsv(
      'name,type,POW,INS,CHA,powers,willpower,Motive,looks,notes,wants,secrets\n' +
        'Heron,animal nature,14,10,11,Bless (Swim); Wails (at dusk),90,HUSH,"Grey %%HUSH\nHUSH%%",Old: *very*.,HUSH,HUSH\n' +
        'Rumour,,,,,,,,,Only words.,,',
    )
    const { spirits, campaign: imported } = await back(campaign)
    expect(spirits).toMatchObject([
      {
        sheets: {
          mythras: {
            fields: {
              powers: [
                { entryId: 'bless', detail: 'Swim' },
                { name: 'Wails', detail: 'at dusk' },
              ],
            },
            overrides: { willpower: 90 },
          },
        },
        custom: { Motive: 'HUSH' },
        looks: 'Grey %%HUSH\nHUSH%%',
        notes: 'Old: *very*.',
        wants: 'HUSH',
        secrets: 'HUSH',
      },
      { name: 'Rumour', notes: 'Only words.' },
    ])
    const revealed = edited(imported, (draft) => draft.update('spirits', spirits[0].id, { revealed: true }))
    expect(await exportAs(format, playerEdition(revealed))).not.toContain('HUSH')
  })

  it.each([
    { tiedTo: 'a well', radius: 30 },
    { tiedTo: 'the 3 stones, north of the road to Ely', radius: 1200 },
    { tiedTo: 'a blade, long buried' },
    { tiedTo: 'a well %%in the mill%%' },
    { radius: 5 },
  ])('gives a genius loci back its tie: %j', async (tie) => {
    const campaign = edited(blankCampaign(), (draft) =>
      draft.put('spirits', {
        name: 'Warden',
        sheets: { runequest: { kind: 'ghost', fields: { pow: 9, ...tie } } },
      }),
    )
    const [{ sheets, custom }] = (await back(campaign)).spirits
    expect([sheets.runequest.fields, custom]).toEqual([{ pow: 9, ...tie }, {}])
  })

  it('reads a roster in which no spirit has a sheet', async () => {
    const { campaign } = await importCsv('name,type,attitude,notes,wants\nRumour,Ghost,Wary,Only words.,Rest')
    const { spirits } = await back(campaign)
    expect(spirits).toMatchObject([{ name: 'Rumour', attitude: 'Wary', notes: 'Only words.', wants: 'Rest' }])
    expect(spirits[0].sheets).toEqual({})
  })

  it('reads a challenge whose experience is not the usual one', async () => {
    const { campaign } = await importFiles({ 'Pasted text': `${HAG}\nChallenge 12 (8,000 XP)` })
    const [{ sheets, custom }] = (await back(campaign)).spirits
    expect([sheets['5e'].fields.cr, sheets['5e'].overrides, custom]).toEqual(['12', { xp: 8000 }, {}])
  })

  it('reads a figure given in words, and an override that a sentence quotes', async () => {
    const { campaign, spirits } = await importCsv(
      'name,HD,AC,resonance,resonanceBonus\nShade,3,as plate,A storm,2',
    )
    expect(spirits[0].sheets.veil.overrides).toEqual({ resonanceBonus: 2 })
    expect((await back(campaign)).spirits).toEqual([{ ...spirits[0], id: expect.any(String) }])
  })

  it.each(['fen', ''])('does not take a custom field for its namesake figure, with tags %j', async (tags) => {
    const { campaign } = await importCsv(
      `name,system,POW,tags,custom:Level\nHeron,runequest,14,${tags},7 HUSH`,
    )
    expect((await back(campaign)).spirits[0].custom).toEqual({ Level: '7 HUSH' })
  })

  it.each([
    ['mythras', 'POW', 14],
    ['runequest', 'POW', 14],
    ['veil', 'HD', 3],
    ['osr', 'rank', 'Knight'],
    ['rip', 'type', 'ghost'],
  ])('keeps each custom field of a %s spirit off its sheet', async (system, column, value) => {
    const fields = {
      Mood: 'Sullen',
      Age: '40',
      Stealth: '60%',
      Move: '12',
      AC: '5',
      Initiative: '3',
      Owes: '—',
    }
    for (const [name, text] of Object.entries(fields)) {
      const { campaign, spirits } = await importCsv(
        `name,system,${column},custom:${name}\nHeron,${system},${value},${text}`,
      )
      expect((await back(campaign)).spirits[0].custom).toEqual(spirits[0].custom)
    }
  })

  it('does not take a converted power for its namesake', async () => {
    const { campaign } = await importCsv('name,POW,powers\nHeron,14,Wither')
    expect(await exportAs(format, (await back(campaign, 'veil')).campaign)).toContain(
      'Deals its Spirit Damage',
    )
  })
})

it('prints a table’s extra columns as the last rows of each statblock', async () => {
  const { campaign } = await importCsv('name,HD,tags,Mood\nHeron,3,fen,Sullen\nShade,2,,Angry\nRumour,,,Calm')
  const text = await exportAs('text', campaign)
  expect(text).toContain('\nTags: fen\nMood: Sullen\n')
  expect(text).toMatch(/\S\nMood: Angry\n/)
  expect(text).toContain('Rumour\n======\nMood: Calm')
})

it('brings back a trait that is also the word for its kind', async () => {
  const text = 'Shade Creature 4\nMedium\nSpirit\nUndead\nPerception +10\nAC 20; Fort +8, Will +8\nHP 30'
  const { campaign } = await importFiles({ 'Pasted text': text })
  const [{ sheets }] = (await importFiles({ 'shade.md': await exportAs('obsidian', campaign) })).spirits
  expect(sheets.pf2e.fields.traits).toBe('Medium, Spirit, Undead')
})

it.each([
  ['text', 'a.txt', '\nVery old\nArmour: 2\nUndead\n'],
  ['markdown', 'a.md', '\n- **Very old**\n- **Armour:** 2\n- **Undead**\n'],
])(
  'prints a line with no value as its label alone in %s, and reads it back',
  async (format, file, printed) => {
    const lines = [
      { name: 'Very old', detail: '' },
      { name: 'Armour', detail: '2' },
      { name: 'Undead', detail: '' },
    ]
    const campaign = edited(blankCampaign(), (draft) =>
      draft.put('spirits', { name: 'Mist', sheets: { 'as-written': { fields: { lines } } } }),
    )
    const text = await exportAs(format, campaign)
    expect(text).toContain(printed)
    const { spirits } = await importFiles({ [file]: text })
    expect(spirits).toMatchObject([{ sheets: { 'as-written': { fields: { lines } } } }])
  },
)

it('reads back a text whose first name starts with a brace', async () => {
  const campaign = edited(blankCampaign(), (draft) =>
    draft.put('spirits', { name: '{Unnamed} ghost', notes: 'Wails.' }),
  )
  const { spirits } = await importFiles({ 'a.txt': await exportAs('text', campaign) })
  expect(spirits).toMatchObject([{ name: '{Unnamed} ghost', notes: 'Wails.' }])
})
