import { describe, expect, it } from 'vitest'
import { applyDiff, edited, reverseDiff } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { valueChanges } from '../..'
import { blankCampaign, exportAs, importCsv } from '../../testing/importing'

const ROSTER = 'name,POW,location,notes\nWisp,14,"Well, The Drowned",Pale\nShade,9,"well, the drowned",'
const first = async (text = ROSTER) => (await importCsv(text)).campaign
const places = (text: string, options = {}) => importCsv(text, { as: 'locations', ...options })

describe('importing again', () => {
  it('leaves two spirits two, unless the GM chooses copies', async () => {
    const into = await first()
    for (const text of [ROSTER, await exportAs('csv', into)]) {
      const again = await importCsv(text, { into })
      expect([again.diff, again.matched, again.records.map(({ action }) => action)]).toEqual([
        [],
        true,
        ['same', 'same'],
      ])
      const copied = await importCsv(text, { into, mode: 'copy' })
      expect([copied.spirits.length, copied.locations.map(({ name }) => name)]).toEqual([
        4,
        ['Well, The Drowned'],
      ])
    }
  })

  it('changes what the file says, and erases nothing', async () => {
    const into = await first('name,POW,CHA,notes,secrets,Source\nWisp,14,11,Pale,Hidden,Book')
    const { spirits, diff, campaign } = await importCsv('name,POW,notes,Page\nWisp,20,,3', { into })
    expect(spirits).toMatchObject([
      {
        notes: 'Pale',
        secrets: 'Hidden',
        custom: { Source: 'Book', Page: '3' },
        sheets: { mythras: { fields: { pow: 20, cha: 11 } } },
      },
    ])
    expect(applyDiff(campaign, reverseDiff(diff))).toEqual(into)
  })

  it('loses no secret when the player edition is imported over the GM’s', async () => {
    const into = await first(
      'name,POW,notes,secrets,revealed\nWisp,9,Fears [[Old Tom]]. %%It lies.%%,Hidden,yes',
    )
    const csv = await exportAs('csv', playerEdition(into))
    expect(csv).not.toContain('It lies')
    expect((await importCsv(csv, { into })).diff).toEqual([])
  })

  it('keeps the secret part of a power, a name or a kind, though the players changed another power', async () => {
    const into = await first(
      'name,type,POW,powers,revealed\nWisp %%of the well%%,lamp %%liar%%,9,"Bless (Swim %%badly%%), Wither (%%all%%), Demesne",yes',
    )
    const csv = await exportAs('csv', playerEdition(into))
    expect(csv).not.toMatch(/well|liar|badly/)
    expect((await importCsv(csv, { into })).diff).toEqual([])
    const { spirits } = await importCsv(csv.replace('Demesne', 'Eternal'), { into })
    expect(spirits[0]!.sheets.mythras!.fields.powers).toMatchObject([
      { detail: 'Swim %%badly%%' },
      { detail: '%%all%%' },
      { name: 'Eternal' },
    ])
  })

  it('follows an id through a change of name, and says what it replaces', async () => {
    const into = await first('id,name\na,Wisp')
    const { records, campaign } = await importCsv('id,name\na,Will', { into })
    expect(records).toMatchObject([{ id: 'a', action: 'update', name: 'Will' }])
    expect(valueChanges(into, campaign, 'spirits', 'a')).toEqual([
      { label: 'Name', before: 'Wisp', after: 'Will' },
    ])
  })

  it('keeps namesakes apart, by their spelling and place', async () => {
    const text = 'name,location,POW\nWisp,Fen,1\nWisp,Ford,2\nwisp,Fen,3'
    const into = await first(text)
    expect(into.spirits.size).toBe(3)
    const { stats, errors } = await importCsv(text.replace('Ford,2', 'Ford,5'), { into })
    expect([errors, stats.map((each) => each!.pow)]).toEqual([[], [1, 5, 3]])
  })

  it('reports a name that could be either of two', async () => {
    const { errors, diff } = await importCsv('name,POW\nWisp,9', { into: await first('name\nWisp\nWisp') })
    expect([errors, diff]).toMatchObject([[{ row: 2, column: 'name' }], []])
  })

  it('reports a row that was duplicated with its id', async () => {
    expect((await importCsv('id,name\na,Wisp\na,Shade')).errors).toMatchObject([{ row: 3, column: 'id' }])
  })

  it('follows an edited location over a forgotten id, and says so', async () => {
    const into = (await places('id,name\nf,Fen\no,Ford')).campaign
    const { spirits, notices } = await importCsv('name,POW,location,location_id\nWisp,9,Ford,f', { into })
    expect([spirits[0]!.locationId, notices]).toEqual([
      'o',
      [expect.stringContaining('The name was followed')],
    ])
  })

  it('nests copies in each other, not in the originals', async () => {
    const text = 'id,name,parent_id\nc,Crypt,f\nf,Fen,'
    const { locations } = await places(text, { into: (await places(text)).campaign, mode: 'copy' })
    expect(locations.map(({ parentId }) => parentId)).toEqual(['f', null, locations[3]!.id, null])
  })
})

describe('places that a file names', () => {
  it('reports a haunt that could be either of two', async () => {
    const into = (await places('name\nCellar\nCellar')).campaign
    expect((await importCsv('name,POW,location\nWisp,9,Cellar', { into })).errors).toMatchObject([
      { row: 2, column: 'location' },
    ])
  })

  it('makes no haunt for a row that is left out', async () => {
    expect((await importCsv('name,POW,location\nWisp,strong,Fen')).locations).toEqual([])
  })

  it('leaves out loops, orphans and all inside them, since their Veil would be wrong', async () => {
    const { errors, dcs } = await places(
      'name,parent\nA,B\nB,A\nC,A\nSelf,Self\nLost,Atlantis\nUnder,Lost\nFine,',
    )
    expect(dcs).toEqual({ Fine: 10 })
    expect(errors.map(({ row, column }) => [row, column])).toEqual(
      [2, 3, 4, 5, 6, 7].map((row) => [row, 'parent']),
    )
    expect(errors[0]!.message).toContain('inside itself')
  })

  it('refuses a loop through locations already in the campaign', async () => {
    const into = (await places('name,parent\nFen,\nChapel,Fen')).campaign
    expect(await places('name,parent\nFen,Chapel', { into })).toMatchObject({
      diff: [],
      errors: [{ row: 2 }],
    })
  })

  it('stops at the limit of nesting', async () => {
    const rows = Array.from({ length: 120 }, (_, depth) => `P${depth},${depth ? `P${depth - 1}` : ''}`)
    expect((await places(`name,parent\n${rows.join('\n')}`)).locations).toHaveLength(100)
  })
})

it('switches on the rule systems that the imported sheets need', async () => {
  const into = edited(blankCampaign(), (draft) => draft.updateSettings({ systems: ['veil'] }))
  expect((await importCsv('name,rank\nBaron,Royal', { into })).campaign.settings.systems).toEqual([
    'veil',
    'osr',
  ])
})

it('leaves off a rule system that the GM turned off, when its sheets come again', async () => {
  const roster = 'name,rank\nBaron,Royal'
  const into = edited(await first(roster), (draft) => draft.updateSettings({ systems: ['veil'] }))
  expect((await importCsv(roster, { into })).diff).toEqual([])
})

it('finds a haunt despite its punctuation, and names the place that a new one resembles', async () => {
  const into = (await places("name\nThe Miller's Ford\nSaltings Light\nRoom 11")).campaign
  const roster = 'name,location\nA,Millers Ford\nB,millers ford\nC,Saltings\nD,Room 1.1'
  const { campaign, spirits, notices } = await importCsv(roster, { into, as: 'spirits' })
  expect(spirits.map(({ locationId }) => campaign.locations.get(locationId).name)).toEqual([
    "The Miller's Ford",
    "The Miller's Ford",
    'Saltings',
    'Room 1.1',
  ])
  expect(notices).toEqual([
    "“Millers Ford” is taken to be “The Miller's Ford”.",
    '“Saltings” is a new location. If you meant “Saltings Light”, write that in the file.',
  ])
})

it('says once that a type is none of the system’s kinds, and lists those', async () => {
  const { notices } = await importCsv('name,HD,type\nA,1,Fey\nB,2,fey\nC,3,Ghost')
  expect(notices).toEqual([expect.stringMatching(/^“Fey” is kept as a word.*Old-school.*Fae/)])
})
