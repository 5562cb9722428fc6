import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { allFolders, fileIn, folderPath, repathFolder, spelledAsKnown } from './folders'
import { treeRows } from './rows'

const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
  const folders = {
    Top: '',
    Ash: 'Lore/Gods',
    Elm: 'Lore',
    Oak: 'Lorekeepers',
    Yew: 'Acts/10',
    Fir: 'Acts/9',
  }
  for (const [name, folder] of Object.entries(folders)) draft.put('notes', { id: name, name, folder })
})
const foldersAfter = (edit) => allFolders(edited(campaign, edit))
const ACTS = ['Acts', 'Acts/9', 'Acts/10']

it('lists folders before notes, and nothing within a closed one', () => {
  const rows = treeRows([...campaign.notes.values()], (path) => ['Acts', 'Lore', 'Lore/Gods'].includes(path))
  expect(
    rows.map(({ name, level, position, siblings }) => `${level} ${name} ${position}/${siblings}`),
  ).toEqual([
    '1 Acts 1/4',
    '2 9 1/2',
    '2 10 2/2',
    '1 Lore 2/4',
    '2 Gods 1/2',
    '3 Ash 1/1',
    '2 Elm 2/2',
    '1 Lorekeepers 3/4',
    '1 Top 4/4',
  ])
})

it('renames a folder with all inside it, and no other that starts the same', () => {
  expect(foldersAfter((draft) => repathFolder(draft, 'Lore', 'Myth'))).toEqual([
    ...ACTS,
    'Lorekeepers',
    'Myth',
    'Myth/Gods',
  ])
})

it('moves a folder to the top, and never into itself', () => {
  expect(foldersAfter((draft) => fileIn(draft, { path: 'Lore/Gods' }, ''))).toEqual([
    ...ACTS,
    'Gods',
    'Lore',
    'Lorekeepers',
  ])
  expect(() => foldersAfter((draft) => fileIn(draft, { path: 'Lore' }, 'Lore/Gods'))).toThrow('into itself')
})

it('reads a path as people type it', () => {
  expect(spelledAsKnown(folderPath(' /lore// gods / Old/'), allFolders(campaign))).toBe('Lore/Gods/Old')
})
