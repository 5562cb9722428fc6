import { describe, expect, it } from 'vitest'
import { importFiles } from '../../testing/importing'

describe('the Mythras Encounter Generator', () => {
  const spirit = {
    name: 'Marsh spirit',
    cult_rank: 'None',
    stats: [{ POW: 15 }, { INT: 11 }, { CHA: 12 }],
    skills: [{ 'Spectral combat': 77 }, { Willpower: 85 }, { Stealth: 60 }],
    attributes: {
      action_points: 3,
      spirit_damage: '1d8',
      magic_points: 15,
      strike_rank: '11(12-1)',
      spirit_intensity: 2,
    },
    folk_spells: ['Chill'],
    features: ['Ability: ***Manifestation*** as mist', 'Habit: hums'],
    notes: null,
  }
  const animist = {
    name: 'Ysolt',
    stats: [{ STR: 9 }, { POW: 16 }],
    skills: [{ Binding: 45 }, { Swim: 30 }],
    attributes: {},
    spirits: [spirit],
  }

  it('keeps its numbers, as overrides where the rules differ', async () => {
    const { spirits, stats } = await importFiles({ 'enemies.json': [spirit] })
    expect(stats[0]).toMatchObject({
      pow: 15,
      int: 11,
      spectralCombat: 77,
      willpower: 85,
      initiative: 11,
      actionPoints: 3,
    })
    expect(spirits[0]!.sheets.mythras).toMatchObject({
      fields: {
        powers: [{ name: 'Manifestation', detail: 'as mist' }],
        skills: [{ name: 'Stealth', amount: 60 }],
      },
    })
    expect(spirits[0]!.sheets.mythras!.overrides).toEqual({ willpower: 85, initiative: 11 })
    expect(spirits[0]!.notes).toBe('Habit: hums\n\nFolk magic: Chill')
  })

  it('makes an animist a mortal, with a binding on each spirit', async () => {
    const file = { 'party.json': { party_name: 'Lodge', enemies: [animist] } }
    const { campaign, spirits } = await importFiles(file)
    const [mortal] = campaign.mortals.values()
    expect(mortal).toMatchObject({
      name: 'Ysolt',
      notes: 'Other skills: Swim 30',
      sheets: { mythras: { fields: { pow: 16, binding: 45 } } },
    })
    expect([...campaign.bonds.values()]).toMatchObject([
      { kind: 'binding', spiritId: spirits[0]!.id, mortalId: mortal!.id },
    ])
    expect((await importFiles(file, { into: campaign })).diff).toEqual([])
  })

  it('refuses the list of templates', () =>
    expect(
      importFiles({ 'index.json': [{ id: 1, name: 'Orc', race: 'Orc', rank: 1, owner: 'x' }] }),
    ).rejects.toThrow('has no stats'))
})

describe('Foundry', () => {
  const saves = {
    death: { value: 12 },
    wand: { value: 13 },
    paralysis: { value: 14 },
    breath: { value: 15 },
    spell: { value: 16 },
  }
  const monster = {
    name: 'Bog Shade',
    type: 'monster',
    system: {
      hp: { hd: '3d8+1', max: 14 },
      ac: { value: 5 },
      aac: { value: 14 },
      thac0: { value: 17 },
      saves,
      details: {
        biography:
          '<p>Haunts @UUID[Compendium.x.y]{fords}.</p><img src="https://example.invalid/a.png"><script>x()</script>',
        morale: '10',
        alignment: 'Chaotic',
        movement: '90’ (30’) / 180’ (60’) flying',
      },
    },
    items: [
      { name: 'Chill', type: 'weapon', system: { damage: '1d6', counter: { max: 2 } } },
      { name: 'Bodiless', type: 'ability', system: { description: '<b>Ignores</b> walls.' } },
    ],
  }

  it('reads an Old-School Essentials monster as an Old-school spirit', async () => {
    const { spirits, stats } = await importFiles({ 'shade.json': monster })
    expect(stats[0]).toMatchObject({
      hd: 3,
      hitDice: '3+1',
      veilBonus: 1,
      ac: '5 [14]',
      hp: 14,
      thac0: 17,
      morale: 10,
    })
    expect(spirits[0]).toMatchObject({ notes: 'Haunts fords.', custom: { Alignment: 'Chaotic' } })
    expect(spirits[0]!.sheets.veil!.fields).toMatchObject({
      attacks: '2 × Chill (1d6)',
      saves: 'D12 W13 P14 B15 S16',
      movement: '90’ (30’)',
      flight: '180’ (60’)',
      powers: [{ name: 'Bodiless', detail: 'Ignores walls.' }],
    })
  })

  it('says so when the actor is of another system', async () => {
    const { errors } = await importFiles({ 'hero.json': { name: 'Hero', type: 'character', system: {} } })
    expect(errors[0]!.message).toContain('“Hero” is not an Old-School Essentials monster')
  })

  it('reads a journal as notes', async () => {
    const pages = [
      { name: 'Two', sort: 2, text: { content: '<ul><li><p>a</p></li><li>b</li></ul>' } },
      { name: 'One', sort: 1, text: { markdown: '# Hi' } },
    ]
    const { notes } = await importFiles({ 'journal.json': { name: 'Lore', pages } })
    expect(notes).toMatchObject([
      { name: 'One', notes: '# Hi', tags: ['Lore'] },
      { name: 'Two', notes: expect.stringMatching(/^- a\n+- b$/) },
    ])
  })
})
