import 'fake-indexeddb/auto'
import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { advance } from '@shared/archive'
import { fromDocument } from '@shared/campaign'
import { asNewCampaign } from './copies'
import { CampaignDatabase } from './database'

// Counting down, so that the order of making is not the order of the keys.
const notes = range(900, 300, -1).map((number) => ({ id: `note-${number}`, name: 'Draft' }))

async function stored() {
  const whole = asNewCampaign(fromDocument({ settings: [{ name: 'Fen' }], notes }))
  const database = new CampaignDatabase(whole.head.id)
  await database.replace(whole)
  const head = { ...whole.head, lineage: advance(whole.head.lineage, 'writer') }
  const commit = (records) =>
    database.commit(head, [
      {
        from: whole.head.lineage[0],
        to: head.lineage[0],
        changes: records.map((after) => ({ table: 'notes', id: after.id, after })),
      },
    ])
  return { whole, commit, load: () => database.load(head.id) }
}

describe('an edit of more records than are written at once', () => {
  const renamed = notes.map(({ id }) => ({ id, name: 'Fair copy' }))

  it('keeps them in the order in which they were made', async () => {
    const { commit, load } = await stored()
    const added = { id: 'a-new-note', name: 'New' }
    await commit([added, ...renamed.toReversed()])
    expect((await load()).tables.notes).toEqual([...renamed, added])
  })

  it('stores none of them if the last cannot be stored', async () => {
    const { whole, commit, load } = await stored()
    await expect(commit([...renamed, { id: 'last', name: Symbol('cannot be copied') }])).rejects.toThrow()
    const { head, tables } = await load()
    expect([head, tables.notes]).toEqual([whole.head, whole.tables.notes])
  })
})
