import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { writeVault } from '../../export/vault/vault'
import { blankCampaign, importFiles } from '../../testing/importing'

const TEXT = 'The wheel turns by night.\n\nNobody grinds here now.\n\nRats nest in the loft.'

const journal = (markdown = TEXT) => ({
  'fvtt-JournalEntry.json': { name: 'Old lore', pages: [{ name: 'Mill: a ruin?', text: { markdown } }] },
})

async function editedHere(patch) {
  const { campaign, notes } = await importFiles(journal())
  return edited(campaign, (draft) => draft.update('notes', notes[0].id, patch))
}

it('keeps the names that no file or Obsidian tag could have', async () => {
  const [note] = (await importFiles(journal())).notes
  expect(note).toMatchObject({ name: 'Mill: a ruin?', tags: ['Old lore'], notes: TEXT, revealed: false })
  expect(note.custom).toEqual({})
})

it.each([{ notes: 'It has stopped.' }, { notes: '' }, { name: 'Old Mill' }, { tags: [] }])(
  'keeps the edit %j when the same journal comes again',
  async (patch) => {
    const { diff, errors } = await importFiles(journal(), { into: await editedHere(patch) })
    expect([diff, errors]).toEqual([[], []])
  },
)

it('keeps what each side changed, and both sides of a conflict', async () => {
  const into = await editedHere({ notes: TEXT.replace('night', 'day').replace('Rats', 'Bats') })
  const again = journal(TEXT.replace('Nobody', 'Tam').replace('Rats', 'Owls'))
  const { notes, records } = await importFiles(again, { into })
  expect(notes.map((note) => note.notes)).toEqual([
    'The wheel turns by day.\n\nTam grinds here now.\n\nBats nest in the loft.\nOwls nest in the loft.',
  ])
  expect(records[0].conflicts).toHaveLength(1)
})

it('keeps the edits to a note that 0.2.0 brought, and leaves a place of its name alone', async () => {
  const values = { name: 'Mill: a ruin?', notes: `${TEXT}\n\nMine.` }
  const into = edited(blankCampaign(), (draft) => {
    draft.put('locations', values)
    draft.put('notes', values)
  })
  const { notes, campaign } = await importFiles(journal(), { into })
  expect(notes).toMatchObject([values])
  expect(campaign.locations).toEqual(into.locations)
})

it('keeps HTML as text in the GM’s vault, and takes it back whole', async () => {
  const { campaign, notes } = await importFiles(journal('Write <b>bold</b> so.'))
  const files = Object.fromEntries(writeVault({ campaign }))
  expect(files[Object.keys(files).find((path) => path.startsWith('Old lore/'))]).toContain(
    'Write <\u200bb>bold<\u200b/b> so.',
  )
  expect((await importFiles(files)).notes).toEqual(notes)
})
