import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { withSpirits } from '../../testing/campaigns'
import { importFiles } from '../../testing/importing'
import { publish } from '../../testing/publishing'

const FIELDS = {
  ...{ size: 'Medium', alignment: 'chaotic evil', ac: 13, acNote: 'wet rags', hitDice: '5d8 + 5', cr: '1/2' },
  ...{ str: 1, dex: 14, con: 12, int: 10, wis: 13, cha: 16 },
  speed: '0 ft., fly 50 ft. (hover)',
  saves: [{ name: 'Wis', amount: 3 }],
  skills: [{ name: 'Stealth', amount: 7 }],
  resistances: 'acid; bludgeoning, piercing, and slashing from nonmagical attacks',
  immunities: 'poison',
  conditionImmunities: 'prone',
  senses: 'darkvision 60 ft.',
  languages: 'Common',
  powers: [{ name: 'Sodden', detail: 'It leaves wet prints. '.repeat(30).trim() }],
  actions: [
    { name: 'Cold Touch', detail: '+4 to hit, 12 (3d6 + 2) necrotic damage plus 2 (1d4) cold damage.' },
  ],
  reactions: [{ name: 'Splash', detail: 'DC 12 Dexterity saving throw, or 3 (1d6) acid damage.' }],
}
const shade = (layout = '2014') =>
  withSpirits({
    name: 'Mire Shade',
    kind: 'Undead',
    revealed: true,
    notes: 'Haunts the ford.',
    secrets: 'Hush',
    tags: ['wet'],
    sheets: { '5e': { kind: 'undead', fields: { ...FIELDS, layout }, overrides: { hp: 30 } } },
  })
const LURKER_SKILLS = 'Perception +2 (+7 by scent), Stealth +4 (+6 in mist, or at night), any two others'
async function lurker() {
  const text = `Lurker\nMedium fey\nArmor Class 12\nHit Points 9 (2d8)\nDEX 14\nWIS 10\nChallenge 1
Saving Throws Wis +2, advantage against charms\nSkills ${LURKER_SKILLS}`
  return (await importFiles({ 'Pasted text': text })).campaign
}
const textOf = async (format, campaign = shade(), more = {}) => (await publish(format, campaign, more)).text

it('fills the Basic 5e Layout of Fantasy Statblocks', async () => {
  expect(parse(/```statblock\n(.*)```/s.exec(await textOf('obsidian'))[1])).toMatchObject({
    ...{ layout: 'Basic 5e Layout', ac: 13, ac_class: 'wet rags', hp: 30, hit_dice: '5d8 + 5', cr: '1/2' },
    stats: [1, 14, 12, 10, 13, 16],
    saves: [{ wisdom: 3 }],
    skillsaves: [{ Stealth: 7 }],
    senses: 'darkvision 60 ft., passive Perception 11',
    reactions: [{ name: 'Splash' }],
  })
})

it.each([
  [
    '2014',
    [
      '*Medium undead, chaotic evil*',
      '**Armor Class** :: 13 (wet rags)',
      '**Speed**',
      '1 (-5)',
      '**Challenge** :: 1/2 (100 XP)',
      '___\n***Sodden.***',
      '### Actions',
    ],
  ],
  [
    '2024',
    [
      '**AC** :: 13',
      '(12)',
      '**HP** :: 30 (5d8 + 5)',
      '1 (-5)',
      '**Immunities** :: poison; prone',
      '**CR** :: 1/2 (XP 100; PB +2)',
      '### Traits',
    ],
  ],
])('sets a brew in the order of %s', async (layout, parts) => {
  const brew = await textOf('homebrewery', shade(layout))
  expect(parts.filter((part) => !brew.includes(part))).toEqual([])
  expect(parts.toSorted((a, b) => brew.indexOf(a) - brew.indexOf(b))).toEqual(parts)
})

describe.each(['obsidian', 'homebrewery', 'foundry'])('%s', (format) => {
  const file = { obsidian: 'a.md', homebrewery: 'a.txt', foundry: 'a.json' }[format]

  it('keeps secrets from players', async () => {
    const edition = playerEdition(shade())
    expect(await textOf(format)).toContain('Hush')
    const text = await textOf(format, edition, { edition: 'player' })
    expect(text).toContain('Mire Shade')
    expect(text).not.toContain('Hush')
  })

  it.each(['2014', '2024'])('gives back a %s spirit as it was', async (layout) => {
    const text = await textOf(format, shade(layout))
    const { campaign, spirits } = await importFiles({ [file]: text })
    expect(spirits).toMatchObject([{ notes: 'Haunts the ford.', secrets: 'Hush', tags: ['wet'] }])
    expect(await textOf('text', campaign)).toBe(await textOf('text', shade(layout)))
  })

  it('keeps what is said beside a bonus, or in place of one', async () => {
    const back = await importFiles({ [file]: await textOf(format, await lurker()) })
    expect(await textOf('text', back.campaign)).toContain(
      `Saving Throws: Wis +2, advantage against charms\nSkills: ${LURKER_SKILLS}\n`,
    )
  })
})

const withActions = (actions) =>
  withSpirits({ name: 'Shade', sheets: { '5e': { fields: { ...FIELDS, actions } } } })

it.each(['5e', 'pf2e'])('gives a %s entry back from a brew in its own paragraphs', async (system) => {
  const parts = ['It drips. '.repeat(60).trim(), 'Its Pail. AC 15, HP 20.', 'Brine: It stings.']
  const powers = [{ name: 'Sodden', detail: parts.join('\n\n') }]
  const campaign = withSpirits({
    name: 'Shade',
    notes: `${parts[0]}\n\nIt waits.`,
    sheets: { [system]: { fields: system === '5e' ? { ...FIELDS, powers } : { level: 2, ac: 15, powers } } },
  })
  const { spirits } = await importFiles({ 'a.txt': await textOf('homebrewery', campaign) })
  expect(spirits).toMatchObject([{ notes: `${parts[0]}\n\nIt waits.` }])
  expect(spirits[0].sheets[system].fields.powers.map(({ detail }) => detail.split(/\n+/))).toEqual([parts])
})

describe('a dnd5e actor', () => {
  it.each([
    ['5 (1d6 + 2) piercing damage and 2 (1d4) cold damage.', '1d6+2 piercing, 1d4 cold'],
    [
      '4 (1d8) slashing damage, or 5 (1d10) slashing damage if used with two hands, plus 7 (2d6) fire damage.',
      '1d8 slashing, 2d6 fire',
    ],
    [
      '4 (1d8) slashing damage plus 3 (1d6) acid damage, or 5 (1d10) slashing damage plus 3 (1d6) acid damage.',
      '1d8 slashing, 1d6 acid',
    ],
    [
      '3 (1d6) Slashing damage, plus 2 (1d4) Slashing damage if the attack roll had Advantage.',
      '1d6 slashing',
    ],
    ['1 piercing damage, and the target must save or take 10 (3d6) poison damage.', '1 piercing'],
    ['1 Piercing damage plus 2 (1d4) Poison damage.', '1 piercing, 1d4 poison'],
  ])('rolls what every hit deals: %s', async (hit, expected) => {
    const actions = [{ name: 'Bite', detail: `Melee Attack Roll: +4. Hit: ${hit}` }]
    const { items } = JSON.parse(await textOf('foundry', withActions(actions)))
    const [{ damage }] = items.flatMap((item) => Object.values(item.system.activities))
    const rolled = damage.parts.map(
      ({ number, denomination, bonus, types }) =>
        `${[number && `${number}d${denomination}`, bonus].filter(Boolean).join('+')} ${types}`,
    )
    expect(rolled.join(', ')).toBe(expected)
  })

  it('does not speak a language called Custom', async () => {
    const actor = JSON.parse(await textOf('foundry'))
    actor.system.traits.languages = { value: ['common', 'custom'], custom: 'two others' }
    const { spirits } = await importFiles({ 'a.json': actor })
    expect(spirits[0].sheets['5e'].fields.languages).toBe('Common, two others')
  })

  it('comes to the sheet’s numbers by Foundry’s arithmetic, and rolls', async () => {
    const { system, items } = JSON.parse(await textOf('foundry'))
    expect(system).toMatchObject({
      abilities: { wis: { value: 13, proficient: 1, bonuses: { save: '' } } },
      skills: { ste: { value: 2, bonuses: { check: '1' } } },
      attributes: {
        ac: { calc: 'flat', flat: 13 },
        hp: { max: 30 },
        movement: { walk: 0, fly: 50, hover: true },
      },
      details: { cr: 0.5, type: { value: 'undead' } },
      traits: {
        dr: { value: ['acid', 'bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc'], custom: '' },
      },
    })
    expect(items.flatMap((item) => Object.values(item.system.activities))).toMatchObject([
      {
        type: 'attack',
        attack: { flat: true, bonus: '4' },
        damage: {
          parts: [{ number: 3, denomination: 6, bonus: '2', types: ['necrotic'] }, { types: ['cold'] }],
        },
      },
      { type: 'save', activation: { type: 'reaction' }, save: { ability: ['dex'], dc: { formula: '12' } } },
    ])
  })

  it('has a bonus that a remark follows', async () => {
    const { skills } = JSON.parse(await textOf('foundry', await lurker())).system
    expect(skills).toMatchObject({ ste: { value: 1 }, prc: { value: 1, bonuses: { passive: '' } } })
  })

  it('comes back with what was edited in Foundry, and the rest as the GM worded it', async () => {
    const actor = JSON.parse(await textOf('foundry'))
    actor.system.traits.dr = { value: ['fire'] }
    const { spirits } = await importFiles({ 'a.json': actor })
    expect(spirits[0].sheets['5e'].fields).toMatchObject({ resistances: 'fire', acNote: 'wet rags' })
  })
})

it.each(['obsidian', 'homebrewery', 'foundry'])(
  'gives a homebrew action its present name and words in %s',
  async (format) => {
    const campaign = edited(shade(), (draft) => {
      draft.put('homebrew', {
        id: 'own',
        catalogue: '5e.powers',
        name: 'Undertow',
        description: 'Drags one foe under.',
      })
      const [spirit] = draft.campaign.spirits.values()
      const fields = { ...FIELDS, actions: [{ entryId: 'own', name: 'Old Name' }] }
      draft.update('spirits', spirit.id, { sheets: { '5e': { kind: 'undead', fields } } })
    })
    const text = await textOf(format, campaign)
    expect(text).toMatch(/Undertow.*Drags one foe under\./s)
    expect(text).not.toContain('Old Name')
  },
)
