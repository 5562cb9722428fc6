import { zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { linksIn, namesOf } from '@shared/world/prose'
import { bytesOf, importFiles } from '../../testing/importing'

const VAULT = {
  'Vault/Session 1.md': 'We met at [[Places/old-mill|the mill]] and [[Well, The Drowned]]. %%It lied.%%\r\n',
  'Vault/Places/old-mill.md': '---\ntitle: Old Mill\ntags: [fen, "#ruin"]\nowner: the Baron\n---\n\n# Wheel',
  'Vault/Places/Session 1.md': '---\nnot: [yaml\n---\nText',
  'Vault/.trash/Gone.md': 'Deleted',
  'Vault/map.pdf': 'x',
}

it('keeps every page a note if asked, with its folder, tags, links and properties', async () => {
  const { notes, notices } = await importFiles(VAULT, { asNotes: true })
  expect(notes.map(({ name, folder, tags, notes, custom }) => [name, folder, tags, notes, custom])).toEqual([
    ['Old Mill', 'Places', ['fen', 'ruin'], '# Wheel', { owner: 'the Baron' }],
    ['Session 1', 'Places', [], '---\nnot: [yaml\n---\nText', {}],
    ['Session 1', '', [], 'We met at [[Old Mill|the mill]] and [[Well, The Drowned]]. %%It lied.%%', {}],
  ])
  expect(notices).toEqual([
    'Passed over 1 file that is neither Markdown nor a picture.',
    'Its properties are not valid YAML at line 3. They stay in its text.',
  ])
})

it('updates the same notes from a zip of the folder', async () => {
  const zip = zipSync(
    Object.fromEntries(Object.entries(VAULT).map(([name, text]) => [name, bytesOf(`${text} More.`)])),
  )
  const { records } = await importFiles({ 'notes.zip': zip }, { into: (await importFiles(VAULT)).campaign })
  expect(records.map(({ action }) => action)).toEqual(['update', 'update', 'update'])
})

it('keeps each link on its own file, whatever the notes are called', async () => {
  const note = (name: string, text: string) => `---\nname: '${name}'\n---\n${text}`
  const { campaign, notes } = await importFiles({
    'Vault/Index.md': '[[Wisp]] [[Wisp 2|Wisp]] [[Fen/Wisp.md]] [[odd#Past|it]] [[Elsewhere]]',
    'Vault/Wisp.md': 'first\n\n> [!secret] Secrets\n> [[odd]]',
    'Vault/Wisp 2.md': note('Wisp', 'second'),
    'Vault/Fen/Wisp.md': 'third',
    'Vault/odd.md': note('a|b]] #1', 'fourth'),
  })
  expect(notes.find((each) => each.notes === 'first')!.secrets).toBe('[[a\\|b\\]\\] \\#1]]')
  const links = linksIn(notes.find(({ name }) => name === 'Index')!.notes, namesOf(campaign))
  expect(links.map(({ target, words }) => [campaign.notes.get(target?.id)?.notes, words])).toEqual([
    ['first', 'Wisp'],
    ['second', 'Wisp'],
    ['third', 'Wisp'],
    ['fourth', 'it'],
    [undefined, 'Elsewhere'],
  ])
})

it('keeps a Markdown link’s emphasis and its cell, when it becomes a [[link]]', async () => {
  const { notes } = await importFiles({
    'hag.md': '---\ntitle: Marsh Witch\n---\nOld.',
    'Index.md': 'See [**her**](hag.md).\n\n|A|B|\n|-|-|\n|[she](hag.md)|Eels|',
  })
  expect(notes.find(({ name }) => name === 'Index').notes).toBe(
    'See **[[Marsh Witch|her]]**.\n\n|A|B|\n|-|-|\n|[[Marsh Witch\\|she]]|Eels|',
  )
})
