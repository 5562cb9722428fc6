import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { importFiles } from '../../testing/importing'

const page = (text: string, tag = 'fen') => ({ 'Mill.md': `---\ntags: [${tag}]\n---\n${text}` })

async function editedHere(patch: object) {
  const { campaign, notes } = await importFiles(page('The wheel turns.'))
  return edited(campaign, (draft) => draft.update('notes', notes[0]!.id, patch))
}

it.each([{ notes: 'It has stopped.' }, { notes: '' }, { name: 'Old Mill' }, { tags: [] }])(
  'keeps the edit %j when the same file comes again',
  async (patch) => {
    const into = await editedHere(patch)
    expect(await importFiles(page('The wheel turns.'), { into })).toMatchObject({ diff: [], errors: [] })
  },
)

it('takes what changed in the file, beside what changed here', async () => {
  const into = await editedHere({ notes: 'It has stopped.' })
  expect((await importFiles(page('The wheel turns.', 'ruin'), { into })).notes).toMatchObject([
    { notes: 'It has stopped.', tags: ['ruin'] },
  ])
})

it.each([{}, { imported: undefined }])(
  'replaces a text that both changed only when told to',
  async (patch) => {
    const into = await editedHere({ notes: 'It has stopped.', ...patch })
    expect(await importFiles(page('It burned.'), { into })).toMatchObject({
      diff: [],
      errors: [{ message: expect.stringContaining('“Mill”') }],
    })
    const { notes, campaign } = await importFiles(page('It burned.'), { into, mode: 'overwrite' })
    expect(notes).toMatchObject([{ notes: 'It burned.' }])
    expect((await importFiles(page('Rebuilt.'), { into: campaign })).notes).toMatchObject([
      { notes: 'Rebuilt.' },
    ])
  },
)
