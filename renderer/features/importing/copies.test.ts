import { expect, it } from 'vitest'
import { importFiles } from '@shared/exchange/testing/importing'
import { offersCopies } from './copies'

const journal = { name: 'Lore', pages: [{ name: 'Mill', text: { markdown: 'It turns.' } }] }
const actor = {
  name: 'Wight',
  type: 'monster',
  system: { hp: { hd: '3d8' }, ac: { value: 5 }, aac: { value: 14 }, thac0: { value: 17 }, details: {} },
}

it.each([
  ['actors', [actor], true],
  ['actors and a journal', [actor, journal], true],
  ['only a journal', [journal], false],
])('says whether a second import of %s offers copies', async (_what, documents, isOffered) => {
  const files = { 'world.json': documents }
  const first = await importFiles(files)
  const again = await importFiles(files, { into: first.campaign })
  expect([first.errors, offersCopies(first), offersCopies(again)]).toEqual([[], false, isOffered])
})
