import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { valueChanges } from '../..'
import { importCsv } from '../../testing/importing'

const FEN = 'name,HD,location,notes\nWisp,1,Marrow Fen,Fen wisp'
const MARKET = 'name,HD,location,notes\nWisp,2,Saltmarket,Market wisp'

const first = async (text: string, options = {}) => (await importCsv(text, options)).campaign
const actions = ({ records }, table = 'spirits') =>
  records.filter((record) => record.table === table).map(({ action }) => action)

describe('a namesake somewhere else', () => {
  it('is another spirit, and stays so when both files come again', async () => {
    const { spirits, campaign } = await importCsv(MARKET, { into: await first(FEN) })
    expect(spirits.map(({ notes }) => notes)).toEqual(['Fen wisp', 'Market wisp'])
    for (const text of [FEN, MARKET])
      expect(await importCsv(text, { into: campaign })).toMatchObject({ diff: [], errors: [] })
  })

  it('is the same one moved if the GM says so, and each replaced value is listed', async () => {
    const into = await first(FEN)
    const { key, namesakes } = (await importCsv(MARKET, { into })).records.at(-1)!.identity!
    expect(namesakes).toEqual([...into.spirits.keys()])
    const moved = await importCsv(MARKET, { into, identities: { [key]: namesakes[0] } })
    expect(actions(moved)).toEqual(['update'])
    expect(valueChanges(into, moved.campaign, 'spirits', namesakes[0])).toEqual([
      { label: 'Notes', before: 'Fen wisp', after: 'Market wisp' },
      { label: 'Location', before: 'Marrow Fen', after: 'Saltmarket' },
      { label: 'HD (Old-school)', before: '1', after: '2' },
    ])
  })

  it('is another location, and so is all inside it', async () => {
    const town = (name: string) => `name,parent,notes\nCellar,Inn,${name}\nInn,${name},\n${name},,`
    const into = await first(town('Ashford'))
    const both = await importCsv(town('Birk'), { into })
    expect(actions(both, 'locations')).toEqual(['add', 'add', 'add'])
    const changed = await importCsv(town('Birk').replace('Inn,Birk', 'Inn,Damp'), { into: both.campaign })
    expect(changed.diff).toMatchObject([{ before: { notes: 'Birk' }, after: { notes: 'Damp' } }])
  })

  it('is told from one in another place of the same name', async () => {
    const places = await first('id,name\na,Cellar\nb,Cellar', { as: 'locations' })
    const wisp = (id: string) => `name,HD,location,location_id\nWisp,1,Cellar,${id}`
    expect(actions(await importCsv(wisp('b'), { into: await first(wisp('a'), { into: places }) }))).toEqual([
      'add',
    ])
  })
})

describe('a namesake that is nowhere else', () => {
  it.each([
    [FEN, 'name,HD\nWisp,3'],
    ['name,HD\nWisp,3', FEN],
    [FEN, 'name,HD,location\nwisp,3,The Marrow-Fen'],
  ])('is updated: %j, then %j', async (before, after) => {
    expect(actions(await importCsv(after, { into: await first(before) }))).toEqual(['update'])
  })

  it('is another if the GM says so', async () => {
    const into = await first(FEN)
    const { key } = (await importCsv(FEN, { into })).records[0]!.identity!
    expect(actions(await importCsv(FEN, { into, identities: { [key]: null } }))).toEqual(['add'])
  })
})

describe('twins at one place', () => {
  const monks = (one: string, other: string) =>
    `name,POW,location\nDrowned Monk,${one},Chapel\nDrowned Monk,${other},Chapel`

  it.each(['12', '15'])('gain the one whose cell was corrected to %s', async (pow) => {
    const { campaign, spirits } = await importCsv(monks('12', 'strong'))
    const into = edited(campaign, (draft) => draft.update('spirits', spirits[0]!.id, { revealed: true }))
    const again = await importCsv(monks('12', pow), { into })
    expect([again.errors, actions(again)]).toEqual([[], ['same', 'add']])
    expect(await importCsv(monks(pow, '12'), { into: again.campaign })).toMatchObject({
      diff: [],
      errors: [],
    })
  })

  it('have the changed one updated, and are reported when both changed', async () => {
    const into = await first(monks('12', '15'))
    expect(actions(await importCsv(monks('16', '12'), { into }))).toEqual(['update', 'same'])
    expect(await importCsv(monks('13', '16'), { into })).toMatchObject({
      diff: [],
      errors: [{ row: 2 }, { row: 3 }],
    })
  })
})
