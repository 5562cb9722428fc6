import 'fake-indexeddb/auto'
import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { advance, journalChanges } from '@shared/archive'
import { applyDiff, Draft, fromDocument } from '@shared/campaign'
import { asNewCampaign } from './copies'
import { CampaignDatabase, MOST_RECENT_CHANGES } from './database'

// Counting down, so that the order of making is not the order of the keys.
const notes = range(900, 300, -1).map((number) => ({ id: `note-${number}`, name: 'Draft' }))

async function stored() {
  let campaign = fromDocument({ settings: [{ name: 'Fen' }], notes })
  const whole = asNewCampaign(campaign)
  const database = new CampaignDatabase(whole.head.id)
  await database.replace(whole)
  let { head } = whole

  async function commit(edit, spoil = (records) => records) {
    const draft = new Draft(campaign)
    edit(draft)
    const [diff, from] = [draft.finish(), head.lineage[0]]
    campaign = applyDiff(campaign, diff)
    head = { ...head, lineage: advance(head.lineage, 'writer') }
    const entry = { from, to: head.lineage[0], changes: journalChanges(diff) }
    expect(await database.commit(head, [entry], spoil(campaign))).toBe(true)
    return [...campaign.notes.values()]
  }
  return { commit, load: () => database.load(head.id) }
}

const renameAll = (name) => (draft) =>
  notes.toReversed().forEach(({ id }) => draft.get('notes', id) && draft.update('notes', id, { name }))

describe('edits of more records than are written at once', () => {
  it('keep them in the order in which they were made, before and after they are folded in', async () => {
    const { commit, load } = await stored()
    const edits = [
      (draft) => draft.put('notes', { id: 'a-new-note', name: 'New' }),
      (draft) => draft.remove('notes', ['note-900', 'note-899']),
      (draft) => draft.put('notes', notes[0]),
      ...range(MOST_RECENT_CHANGES / notes.length + 1).map((round) => renameAll(`Copy ${round}`)),
    ]
    for (const edit of edits) {
      const expected = await commit(edit)
      expect((await load()).tables.notes).toEqual(expected)
    }
    expect((await load()).tables.notes.slice(-2).map(({ id }) => id)).toEqual(['a-new-note', 'note-900'])
  })

  it('store nothing, and lose no earlier edit, if the last record cannot be stored', async () => {
    const { commit, load } = await stored()
    await commit(renameAll('Fair copy'))
    const before = await load()
    const spoil = (campaign) => ({
      ...campaign,
      notes: new Map(campaign.notes).set('note-900', { name: Symbol('cannot be copied') }),
    })
    await expect(commit(renameAll('Last copy'), spoil)).rejects.toThrow('cloned')
    expect(await load()).toEqual(before)
  })
})
