import { expect, it } from 'vitest'
import { importFiles } from '@shared/exchange/testing/importing'
import { describePlan } from './summary'

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`

it('counts a vault’s new and changed pictures', async () => {
  const files = { 'Fen/Lore.md': 'The flood came.', 'Fen/a.svg': svg(1) }
  const first = await importFiles(files)
  expect(describePlan({ ...first, unit: 'file' })).toBe('Adds 1 note and 1 picture.')
  const more = { ...files, 'Fen/a.svg': svg(2), 'Fen/b.svg': svg(3) }
  const second = await importFiles(more, { into: first.campaign })
  expect(describePlan({ ...second, unit: 'file' })).toBe('Adds 1 picture. Updates 1 picture.')
})
