import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { DEFAULT_RULES } from '@shared/rules'
import { BUILT_IN_SYSTEMS, statblockOf } from '@shared/systems'
import { generateMortals } from '@shared/systems/generate'
import { exportersIn, writeExport } from './export'
import { blankCampaign, importCsv, importFiles } from './testing/importing'

const mortalsOf = ({ mortals }) => [...mortals.values()]

const write = (format, campaign, request = {}) =>
  writeExport(
    exportersIn('command').find(({ id }) => id === format),
    { campaign, spirits: [], mortals: mortalsOf(campaign), ...request },
  )

const village = edited(blankCampaign(), (draft) => {
  draft.put('locations', { id: 'ford', name: 'The Ford', revealed: true })
  draft.put('mortals', {
    name: 'Asha, the Ferrywoman',
    role: 'pc',
    ended: true,
    revealed: true,
    locationId: 'ford',
    looks: 'Tall. %%She has gills.%%',
    wants: 'A drowned crown.',
    notes: 'Poles the ferry.',
    secrets: 'Sank it once.',
    custom: { Debt: '40 pence' },
    sheets: { mythras: { fields: { pow: 14, con: 11, int: 12, cha: 9, rank: 'Shaman', trance: 60 } } },
  })
  draft.put('mortals', { name: 'Old Tom', looks: 'Stooped.' })
})

const crowd = edited(village, (draft) => {
  for (const system of BUILT_IN_SYSTEMS)
    for (const kind of ['villager', 'rival shaman'])
      draft.put('mortals', generateMortals({ seed: system.id + kind, system, kind }, 1, DEFAULT_RULES)[0])
})

const printed = (campaign) =>
  mortalsOf(campaign).map((mortal) => {
    const { rows, characteristics, ...rest } = statblockOf(campaign, mortal)
    return { ...rest, figures: [...characteristics, ...rows].map(({ label, value }) => `${label} ${value}`) }
  })

describe('exporting mortals', () => {
  it('prints who a mortal is, with the figures of the sheet', async () => {
    const text = await write('text', village)
    // Magic Points equal POW, and a Shaman binds three quarters of CHA.
    for (const line of [
      'Shaman · Mythras',
      'Magic Points: 14',
      'Most spirits bound: 7',
      'Role: Player character',
      'Dead: Yes',
      'Found at: The Ford',
      'Wants: A drowned crown.',
    ])
      expect(text).toContain(line)
  })

  it('keeps a mortal’s own sheet when another system is asked for', async () => {
    const json = await write('json', village, { system: BUILT_IN_SYSTEMS[0] })
    expect(JSON.parse(json)).toMatchObject([
      { system: 'mythras', being: 'mortal', role: 'pc', dead: true, stats: { magicPoints: 14 } },
      { system: null, being: 'mortal', role: 'npc' },
    ])
  })

  it.each([
    'text',
    'markdown',
    'json',
    'csv',
    'html',
    'obsidian',
    'homebrewery',
    'foundry',
    'foundry-journal',
  ])('gives players looks, and no wants or secrets, in %s', async (format) => {
    const text = await write(format, playerEdition(village), { edition: 'player' })
    expect(text).toContain('Tall.')
    expect(text).not.toMatch(/gills|crown|Sank|pence|Old Tom/)
  })

  it('gives Foundry a Mythras character whose skills add up', async () => {
    const [asha] = mortalsOf(village)
    const actor = JSON.parse(await write('foundry', village, { mortals: [asha] }))
    expect(actor.items.find(({ name }) => name === 'Trance')).toMatchObject({
      type: 'professionalSkill',
      system: { primaryChar: 'con', secondaryChar: 'pow', trainingVal: 60 - 11 - 14 },
    })
  })
})

describe('mortals out and in again', () => {
  it.each([
    ['csv', 'a.csv'],
    ['json', 'a.json'],
    ['text', 'a.txt'],
    ['markdown', 'a.md'],
  ])('come back from %s as mortals, unasked', async (format, name) => {
    const files = { [name]: await write(format, crowd) }
    const { campaign, errors } = await importFiles(files)
    expect([errors, campaign.spirits.size]).toEqual([[], 0])
    expect(printed(campaign)).toEqual(printed(crowd))
    expect((await importFiles(files, { into: campaign })).diff).toEqual([])
  })

  it('come back from text when none has a sheet', async () => {
    const text = await write('text', village, { mortals: mortalsOf(village).slice(1) })
    const { campaign } = await importFiles({ 'a.txt': text })
    expect(mortalsOf(campaign)).toMatchObject([{ name: 'Old Tom', looks: 'Stooped.', custom: {} }])
  })

  it('come back from Foundry as mortals', async () => {
    const mortal = mortalsOf(crowd).find(({ sheets }) => sheets.veil)
    const { campaign } = await importFiles({ 'a.json': await write('foundry', crowd, { mortals: [mortal] }) })
    const { hd, hp } = mortal.sheets.veil.fields
    expect(campaign.spirits.size).toBe(0)
    expect(mortalsOf(campaign)).toMatchObject([
      { name: mortal.name, sheets: { veil: { fields: { hd, hp } } } },
    ])
  })
})

describe('importing a GM’s own mortals', () => {
  const table = 'Name,Role,Home,Appearance,Level,CON\nBran,Smith,Forge,Burly,2,15\nAsha,PC,,,,\nUna,,,,3,'

  it('reads a table as mortals only when asked', async () => {
    expect((await importCsv(table)).campaign.mortals.size).toBe(0)
    const { campaign, locations, errors } = await importCsv(table, { as: 'mortals' })
    expect([errors, locations.map(({ name }) => name)]).toEqual([[], ['Forge']])
    const [bran, asha, una] = mortalsOf(campaign)
    expect(bran).toMatchObject({ role: 'npc', looks: 'Burly', custom: { Role: 'Smith' } })
    expect(bran.sheets).toMatchObject({ osr: { fields: { level: 2, con: 15 } } })
    expect([asha.role, asha.sheets]).toEqual(['pc', {}])
    expect([una.sheets, una.custom]).toEqual([{}, { Level: '3' }])
  })

  it.each([
    ['Player', 'pc'],
    ['player character', 'pc'],
    ['Non-player', 'npc'],
  ])('takes the role “%s” for %s', async (word, role) => {
    const { campaign } = await importCsv(`Name,Role\nWren,${word}`, { as: 'mortals' })
    expect(mortalsOf(campaign).map((mortal) => [mortal.role, mortal.custom])).toEqual([[role, {}]])
  })

  it('reads a pasted statblock into a mortal’s sheet, and keeps the rest', async () => {
    const text =
      'Hesk the Drummer\nSTR 9 CON 12 SIZ 11 DEX 10 INT 14 POW 16 CHA 13\nAction Points 2\n' +
      'Skills: Trance 72%, Drumming 55%, Binding 60%\nCult rank: Shaman\nWants: A new drum.'
    const { campaign } = await importFiles({ 'a.txt': text }, { as: 'mortals' })
    const [hesk] = mortalsOf(campaign)
    expect(campaign.spirits.size).toBe(0)
    expect(hesk).toMatchObject({
      name: 'Hesk the Drummer',
      wants: 'A new drum.',
      custom: { Skills: 'Drumming 55%' },
    })
    expect(hesk.sheets.mythras.fields).toMatchObject({
      str: 9,
      pow: 16,
      trance: 72,
      binding: 60,
      rank: 'Shaman',
    })
  })

  it('leaves out a row that says it is a spirit', async () => {
    const { campaign, errors } = await importCsv('name,being\nAsha,mortal\nWisp,spirit')
    expect(mortalsOf(campaign)).toMatchObject([{ name: 'Asha' }])
    expect(errors).toMatchObject([{ row: 3, column: 'being' }])
  })
})

it('names among the custom fields a column that only another system has', async () => {
  const { notices } = await importCsv('Name,Occupation,Age\nTom,Miller,40', { as: 'mortals' })
  expect(notices).toEqual(['Kept as 2 custom fields: “Occupation”, “Age”.'])
})

it('reads who is dead from a column called Status or Alive, and keeps any other status as text', async () => {
  const table = 'Name,Status,Alive\nA,Dead,\nB,deceased,\nC,Alive,\nD,Missing,\nE,1,\nF,,No\nG,,Yes'
  const { campaign } = await importCsv(table, { as: 'mortals' })
  expect(mortalsOf(campaign).map(({ name, ended, custom }) => [name, ended, custom])).toEqual([
    ['A', true, {}],
    ['B', true, {}],
    ['C', false, {}],
    ['D', false, { Status: 'Missing' }],
    ['E', false, { Status: '1' }],
    ['F', true, {}],
    ['G', false, {}],
  ])
})

describe.each([
  ['no sheet', {}],
  ['a fifth-edition sheet', { '5e': { fields: { ac: 12, hp: 9, wis: 14 } } }],
])('a mortal with %s and a role in the GM’s own words', (_, sheets) => {
  const campaign = edited(blankCampaign(), (draft) =>
    draft.put('mortals', { name: 'Odo', role: 'pc', custom: { Role: 'Priest' }, sheets }),
  )

  it.each(['text', 'markdown', 'obsidian', 'homebrewery'])(
    'has one Role in %s, and comes back',
    async (format) => {
      const text = await write(format, campaign)
      expect(text.match(/Role/g)).toHaveLength(1)
      const back = await importFiles({ 'Pasted text': text })
      expect(mortalsOf(back.campaign)).toMatchObject([
        { name: 'Odo', role: 'pc', custom: { Role: 'Priest' } },
      ])
    },
  )
})

it('labels a pasted mortal’s armour “AC note”', async () => {
  const text =
    'Guard\nMedium humanoid, any alignment\nArmor Class 16 (chain shirt)\nHit Points 11 (2d8 + 2)\n' +
    'Speed 30 ft.\nChallenge 1/8 (25 XP)'
  const { campaign } = await importFiles({ 'a.txt': text }, { as: 'mortals' })
  expect(mortalsOf(campaign)[0].custom).toMatchObject({ 'AC note': 'chain shirt', XP: '25' })
})

it('prints an old-school mortal’s Saves only if there are any', async () => {
  const { campaign } = await importCsv('name,system,saves\nAsha,veil,D12 W13\nTom,veil,', { as: 'mortals' })
  const saves = printed(campaign).map(({ figures }) => figures.filter((each) => each.startsWith('Saves')))
  expect(saves).toEqual([['Saves D12 W13'], []])
})

it('reads Status as a stat where a GM’s own system has one', async () => {
  const mortal = { fields: [{ key: 'status', label: 'Status', type: 'text' }] }
  const into = edited(blankCampaign(), (draft) =>
    draft.put('systems', { id: 'court', name: 'Court', mortal }),
  )
  const { campaign } = await importCsv('Name,System,Status\nOdo,Court,Dead', { as: 'mortals', into })
  expect(mortalsOf(campaign)).toMatchObject([
    { ended: false, sheets: { court: { fields: { status: 'Dead' } } } },
  ])
})
