import 'fake-indexeddb/auto'
import { range } from 'es-toolkit'
import { describe, expect, it, vi } from 'vitest'
import { advance, journalChanges } from '@shared/archive'
import { applyDiff, Draft, fromDocument, TABLES } from '@shared/campaign'
import { asNewCampaign } from './copies'
import { CampaignDatabase, MOST_RECENT_CHANGES } from './database'
import { connect } from './saving/connection'
import { RECORDS_TO_A_PAGE } from './saving/pages'

// Counting down, so that the order of making is not the order of the keys.
const notes = range(900, 300, -1).map((number) => ({ id: `note-${number}`, name: 'Draft' }))

async function stored() {
  let campaign = fromDocument({ settings: [{ name: 'Fen' }], notes })
  const whole = asNewCampaign(campaign)
  const database = new CampaignDatabase(whole.head.id)
  await database.replace(whole)
  let { head } = whole

  async function commit(edit, accepted = true) {
    const draft = new Draft(campaign)
    edit(draft)
    const [diff, from] = [draft.finish(), head.lineage[0]]
    campaign = applyDiff(campaign, diff)
    head = { ...head, lineage: advance(head.lineage, 'writer') }
    const entry = { from, to: head.lineage[0], changes: journalChanges(diff) }
    expect(await database.commit(head, [entry], campaign)).toBe(accepted)
    return [...campaign.notes.values()]
  }
  return { id: head.id, commit, load: () => database.load(head.id), open: () => database.open(head.id) }
}

const renameAll = (name) => (draft) =>
  notes.toReversed().forEach(({ id }) => draft.get('notes', id) && draft.update('notes', id, { name }))

describe('edits of more records than a page holds', () => {
  it('keep them in the order in which they were made, before and after they are folded in', async () => {
    const { commit, load } = await stored()
    const edits = [
      (draft) => draft.put('notes', { id: 'a-new-note', name: 'New' }),
      (draft) => draft.remove('notes', ['note-900', 'note-899']),
      (draft) => draft.put('notes', notes[0]),
      (draft) =>
        draft.remove(
          'notes',
          range(500, 650).map((number) => `note-${number}`),
        ),
      ...range(4).map((round) => renameAll(`Copy ${round}`)),
    ]
    for (const edit of edits) {
      const expected = await commit(edit)
      expect((await load()).tables.notes).toEqual(expected)
    }
    expect((await load()).tables.notes.slice(-2).map(({ id }) => id)).toEqual(['a-new-note', 'note-900'])
  })

  it('rewrite only the pages that hold them', async () => {
    const { commit, load } = await stored()
    const added = range(MOST_RECENT_CHANGES).map((number) => ({ id: `new-${number}`, name: 'New' }))
    await commit((draft) => draft.update('notes', notes[RECORDS_TO_A_PAGE].id, { name: 'Second page' }))
    const puts = vi.spyOn(IDBObjectStore.prototype, 'put')
    const expected = await commit((draft) => added.forEach((note) => draft.put('notes', note)))
    // 600 notes fill pages 0 to 5, and 1,000 more fill the next ten.
    expect(puts.mock.calls.flatMap(([row]) => row.order ?? [])).toEqual([1, ...range(6, 16)])
    puts.mockRestore()
    expect((await load()).tables.notes).toEqual(expected)
  })

  it('store nothing, and lose no earlier edit, if the last page cannot be stored', async () => {
    const { commit, load } = await stored()
    await commit(renameAll('Fair copy'))
    const before = await load()
    const { put } = IDBObjectStore.prototype
    const puts = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row) {
      if (row.order === 5) throw new Error('No room.')
      return put.call(this, row)
    })
    await expect(commit(renameAll('Last copy'))).rejects.toThrow('No room.')
    puts.mockRestore()
    expect(await load()).toEqual(before)
  })

  it.each(['settings', 'recent changes'])('are not folded in once a row of %s is lost', async (table) => {
    const { id, commit, load } = await stored()
    await commit(renameAll('Fair copy'))
    const db = await connect(id)
    await db.table('records').delete([id, table, '0'])
    db.close()
    await commit(renameAll('Last copy'), false)
    await expect(load()).rejects.toThrow('missing')
  })
})

describe('opening', () => {
  async function tamper(id, table, change) {
    const db = await connect(id)
    await db.table('records').update([id, table, '0'], change)
    db.close()
  }
  const rename = (draft) => draft.update('notes', 'note-900', { name: 'Fair copy' })

  it('validates only the records that changed since their page was written', async () => {
    const { commit, open } = await stored()
    const expected = await commit(rename)
    const parses = vi.spyOn(TABLES.notes.schema, 'safeParse')
    expect([...(await open()).campaign.notes.values()]).toEqual(expected)
    expect(parses.mock.calls.map(([{ id }]) => id)).toEqual(['note-900'])
    parses.mockRestore()
  })

  it('gives back quotes, dashes and backslashes as they were typed', async () => {
    const name = '“Wynn’s” — \\… \\u2019 龍'
    const whole = asNewCampaign(fromDocument({ settings: [{ name }] }))
    const database = new CampaignDatabase(whole.head.id)
    await database.replace(whole)
    expect((await database.open(whole.head.id)).campaign.settings.name).toBe(name)
  })

  it('refuses a page in which one letter differs', async () => {
    const { id, open } = await stored()
    await tamper(id, 'notes', ({ json }) => void (json[json.indexOf('D'.charCodeAt(0))] += 1))
    await expect(open()).rejects.toThrow('damaged')
  })

  it('refuses a recent change that leaves a record invalid', async () => {
    const { id, commit, open } = await stored()
    await commit(rename)
    await tamper(id, 'recent changes', {
      record: [{ table: 'notes', id: 'note-900', after: { id: 'note-900', name: 7 } }],
    })
    await expect(open()).rejects.toThrow('name is missing or not valid')
  })

  it('validates the pages of an older format', async () => {
    const { head } = asNewCampaign(fromDocument({ settings: [{ name: 'Fen' }] }))
    const database = new CampaignDatabase(head.id)
    const tables = { settings: [{ id: 'settings', name: 'Fen' }], notes: [{ id: 'note', name: 'Draft' }] }
    await database.replace({ head: { ...head, format: 1 }, tables })
    expect((await database.open(head.id)).campaign.notes.get('note').tags).toEqual([])
  })
})
