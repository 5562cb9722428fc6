import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readCampaignFile, writeCampaignFile } from '@shared/archive'
import { fenCampaign, MAP_PICTURE, picture, PICTURES, PORTRAIT } from '@shared/archive/testing/campaigns'
import { edited, findPicture, TABLE_NAMES, toDocument } from '@shared/campaign'
import { sigilOf } from '@shared/players/edition'
import { pickOf, rulesOf } from '@shared/rules'
import { sheetsOf, statblockOf } from '@shared/systems'
import { fullCampaign } from '@shared/testing/laws/full-campaign'
import { linksIn, namesOf } from '@shared/world/prose'
import { blankCampaign, importFiles } from '../testing/importing'
import { publish } from '../testing/publishing'
import { everythingIn, packOf } from './pack'

const fileOf = (campaign, choice = everythingIn(campaign), images = PICTURES) =>
  writeCampaignFile(packOf(campaign, choice), images)
const load = (file, into = blankCampaign(), options = {}) =>
  importFiles({ 'fen.veilpack': file }, { into, ...options })
const named = (records, wanted) => [...records.values()].filter(({ name }) => name === wanted)
const namesIn = (records) => [...records.values()].map(({ name }) => name).sort()

const chill = { id: 'chill', catalogue: 'mythras.abilities', name: 'Chill', description: 'It freezes.' }
const fen = edited(fenCampaign(), (draft) => {
  draft.put('homebrew', chill)
  draft.put('homebrew', { ...chill, id: 'unused', name: 'Unused power' })
  draft.put('pictures', { id: 'lair', name: 'Lair.png', image: MAP_PICTURE.ref })
  draft.put('pictures', { id: 'other', name: 'Unused.png', image: picture(7).ref })
  draft.put('spirits', { id: 'hag', name: 'Hag' })
  draft.update('spirits', 'wisp', {
    revealed: true,
    ended: true,
    state: { future: { spent: 3 } },
    notes: 'Serves [[hag]] in [[Crypt|a vault]], by [the church](Drowned%20Chapel.md). ![[Lair.png|200]]',
    sheets: { mythras: { fields: { pow: 14, powers: [pickOf(chill)] } } },
  })
})

describe('a pack', () => {
  it('holds what was chosen and what that uses, and nothing else', async () => {
    const file = await fileOf(fen, { spirits: ['wisp'] })
    const { campaign, images } = await readCampaignFile(file)
    const document = toDocument(campaign)
    expect(TABLE_NAMES.filter((table) => document[table].length > 0).sort()).toEqual([
      'homebrew',
      'pictures',
      'settings',
      'spirits',
    ])
    expect(document.spirits).toMatchObject([
      {
        locationId: null,
        revealed: false,
        ended: false,
        notes: 'Serves hag in a vault, by the church. ![[Lair.png|200]]',
      },
    ])
    expect(document.spirits[0].state).toEqual({})
    expect(images).toEqual(PICTURES)
    const text = Object.values(unzipSync(file))
      .map((bytes) => strFromU8(bytes))
      .join()
    expect(text).not.toMatch(/Marrow|crypt|chapel|Unused|\bAsh\b/i)
  })

  it('follows homebrew through other homebrew, even in a circle', () => {
    const tangled = edited(fen, (draft) => {
      draft.put('homebrew', { id: 'a', catalogue: 'future.kinds', name: 'A', fields: { has: ['b'] } })
      draft.put('homebrew', {
        id: 'b',
        catalogue: 'future.kinds',
        name: 'B',
        fields: { has: ['a', 'chill'] },
      })
      draft.update('spirits', 'hag', { kind: 'a' })
    })
    expect(namesIn(packOf(tangled, { spirits: ['hag'] }).homebrew)).toEqual(['A', 'B', 'Chill'])
  })

  it('names its pictures by the bytes that it is given, as the players’ are not the originals', async () => {
    const bare = picture(9)
    const images = new Map([...PICTURES, [PORTRAIT.ref.hash, bare.bytes]])
    const { spirits, batch } = await load((await publish('pack', fen, { images })).output)
    expect(batch.images.get(named(spirits, 'Sídhe Wisp')[0].portrait.hash)).toEqual(bare.bytes)
  })
})

describe('importing a pack', () => {
  it('gives every being of every system the same sheets, hidden, and changes nothing the second time', async () => {
    const source = fullCampaign()
    const file = await fileOf(source)
    const { campaign, errors } = await load(file)
    const readings = (each) =>
      Object.entries({ spirits: 'spirit', mortals: 'mortal' }).flatMap(([table, side]) =>
        [...each[table].values()].map((being) => [
          being.name,
          being.portrait,
          sheetsOf(being, each).map(({ system, sheet }) => system[side].derive(sheet, rulesOf(each))),
        ]),
      )
    expect(errors).toEqual([])
    expect(readings(campaign)).toEqual(readings(source))
    expect([...campaign.spirits.values()].filter(({ revealed }) => revealed)).toEqual([])
    expect((await load(file, campaign)).diff).toEqual([])
    expect((await load(file, source)).diff.filter(({ table }) => table !== 'settings')).toEqual([])
  })

  it('leaves a spirit its face, rerolled or not, from one campaign to a third', async () => {
    const source = edited(fen, (draft) => draft.update('spirits', 'wisp', { sigil: 'a1b2c3' }))
    const faces = (each) => [...each.spirits.values()].map((spirit) => sigilOf(spirit, each))
    const second = (await load(await fileOf(source))).campaign
    const third = (await load(await fileOf(second))).campaign
    expect([faces(second), faces(third)]).toEqual([faces(source), faces(source)])
  })

  it('knows a copy that has been renamed and edited since, with its homebrew', async () => {
    const file = await fileOf(fen)
    const first = await load(file)
    const played = edited(first.campaign, (draft) => {
      for (const { id } of first.spirits) draft.update('spirits', id, { name: 'Renamed', revealed: true })
      draft.update('homebrew', 'chill', { description: 'Milder.' })
    })
    expect((await load(file, played)).diff).toEqual([])
  })

  it('knows a copy that first came without the spirit that it links to', async () => {
    const first = await load(await fileOf(fen, { spirits: ['wisp'] }))
    const { records } = await load(await fileOf(fen, { spirits: ['wisp', 'hag'] }), first.campaign)
    expect(records.map(({ action }) => action)).toEqual(['same', 'add'])
  })

  const rival = edited(blankCampaign(), (draft) => {
    draft.put('homebrew', { ...chill, description: 'It calms.' })
    draft.put('pictures', { id: 'lair', name: 'lair.png', image: picture(5).ref })
    draft.put('locations', { id: 'hut', name: 'Hag' })
    draft.put('spirits', { id: 'hag', name: 'Hag', notes: 'Ours.', locationId: 'hut', revealed: true })
  })

  it('leaves namesakes alone, and keeps its own links, pictures and powers apart from theirs', async () => {
    const file = await fileOf(fen)
    const { campaign, diff, notices } = await load(file, rival)
    const [wisp] = named(campaign.spirits, 'Sídhe Wisp')
    const [, hag] = named(campaign.spirits, 'Hag')
    expect(diff.filter(({ table, before }) => before && table !== 'settings')).toEqual([])
    expect(linksIn(wisp.notes, namesOf(campaign))[0]).toMatchObject({ words: 'hag', target: { id: hag.id } })
    expect(wisp.notes).toContain('![[Lair 2.png\\|200]]')
    expect(findPicture(campaign, 'Lair 2.png').image).toEqual(MAP_PICTURE.ref)
    expect(statblockOf(campaign, wisp).sections.flatMap(({ entries }) => entries)).toContainEqual(
      expect.objectContaining({ name: 'Chill (2)', text: 'It freezes.' }),
    )
    expect(notices).toEqual([
      'Your homebrew entry “Chill” differs from the pack’s, which comes in as “Chill (2)”.',
    ])
    expect((await load(file, campaign)).diff).toEqual([])
  })

  it('updates a namesake that the GM says is the same, where it stands', async () => {
    const file = await fileOf(fen, { spirits: ['hag'] })
    const [{ identity }] = (await load(file, rival)).records
    const { spirits, campaign } = await load(file, rival, { identities: { [identity.key]: 'hag' } })
    expect(spirits).toMatchObject([{ id: 'hag', notes: '', locationId: 'hut', revealed: true }])
    expect((await load(file, campaign)).diff).toEqual([])
  })

  it('adds copies when asked, which share their homebrew', async () => {
    const { campaign } = await load(await fileOf(fen, { spirits: ['wisp'] }), fen, { mode: 'copy' })
    expect(named(campaign.spirits, 'Sídhe Wisp')).toHaveLength(2)
    expect([campaign.homebrew, campaign.pictures]).toEqual([fen.homebrew, fen.pictures])
  })

  it('says which pictures it lacks, and refers to none of them', async () => {
    const { spirits, notices, campaign } = await load(await fileOf(fen, { spirits: ['wisp'] }, new Map()))
    expect([spirits[0].portrait, campaign.pictures.size, notices.length]).toEqual([null, 0, 2])
  })

  it('refuses a file that is cut off', async () => {
    await expect(load((await fileOf(fen)).slice(0, 300))).rejects.toThrow('cut off or damaged')
  })
})

describe('house tables', () => {
  const haunt = { mythras: { kind: 'haunt', fields: { pow: 14, cha: 10, int: 10 } } }
  const house = {
    'mythras.numbers': [{ key: 'hauntCombat', label: '', value: 7 }],
    'mythras.elements': [{ name: 'Unrelated', opposedBy: 'Nothing' }],
  }
  const source = edited(blankCampaign(), (draft) => {
    draft.updateSettings({ house })
    draft.put('spirits', { name: 'Grey Lady', sheets: haunt })
  })

  it('come along only if they bear on a figure, and an empty campaign takes them', async () => {
    const { campaign } = await load(await fileOf(source))
    expect(Object.keys(campaign.settings.house)).toEqual(['mythras.numbers'])
  })

  it('stay as they are in any other, which is told what will differ', async () => {
    const { campaign, notices } = await load(await fileOf(source), fen)
    expect(campaign.settings.house).toEqual({})
    expect(notices).toEqual([
      'Some figures of “Grey Lady” will read differently here, as your house rules for “Other Mythras defaults” differ from the pack’s.',
    ])
  })
})

describe('a system of the GM’s own', () => {
  const withSystem = (formula, name) =>
    edited(blankCampaign(), (draft) => {
      const fields = [{ key: 'might' }, { key: 'dread', label: 'Dread', type: 'figure', formula }]
      draft.put('systems', { id: 'gloam', name: 'Gloam', spirit: { fields } })
      draft.put('systems', { id: 'unused', name: 'Unused' })
      draft.put('spirits', { name, sheets: { gloam: { fields: { might: 4 } } } })
    })
  const [theirs, ours] = [withSystem('might * 2', 'Theirs'), withSystem('might * 3', 'Ours')]
  const theirFile = () => fileOf(theirs, { spirits: [...theirs.spirits.keys()] })
  const dreadsIn = (campaign) =>
    [...campaign.spirits.values()].map(
      (spirit) => statblockOf(campaign, spirit).rows.find(({ label }) => label === 'Dread')?.value,
    )

  it('travels alone, and is turned on', async () => {
    const file = await fileOf(theirs, { systems: ['gloam'] })
    const { campaign } = await load(file)
    expect([...campaign.systems.values()]).toEqual([theirs.systems.get('gloam')])
    expect([campaign.spirits.size, campaign.settings.systems]).toEqual([0, ['veil', 'mythras', 'gloam']])
    expect((await load(file, campaign)).diff).toEqual([])
  })

  it('stands beside another version of itself, and each spirit keeps its figures', async () => {
    const { campaign, otherVersion } = await load(await theirFile(), ours)
    expect([otherVersion, namesIn(campaign.systems)]).toEqual(['kept', ['Gloam', 'Gloam (2)', 'Unused']])
    expect(dreadsIn(campaign)).toEqual(['12', '8'])
    expect((await load(await theirFile(), campaign)).diff).toEqual([])
    expect((await load(await fileOf(theirs, { systems: ['gloam'] }), campaign)).diff).toEqual([])
  })

  it('updates that version when it comes alone, and says so, unless the GM keeps both', async () => {
    const file = await fileOf(theirs, { systems: ['gloam'] })
    const { campaign, notices } = await load(file, ours)
    expect([dreadsIn(campaign), notices]).toEqual([['8'], [expect.stringContaining('replaces your')]])
    expect(dreadsIn((await load(file, ours, { replaceSystems: false })).campaign)).toEqual(['12'])
  })

  it('replaces that version when the GM says so', async () => {
    const { campaign } = await load(await theirFile(), ours, { replaceSystems: true })
    expect([namesIn(campaign.systems), dreadsIn(campaign)]).toEqual([
      ['Gloam', 'Unused'],
      ['8', '8'],
    ])
  })
})
