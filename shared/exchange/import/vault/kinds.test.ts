import { expect, it } from 'vitest'
import { importFiles } from '../../testing/importing'
import { tableChooser } from './kinds'
import { parsePage } from './page'

const withProperties = (yaml: string) => `---\n${yaml}\n---\n`

it.each([
  ['02 - NPCs/Ann.md', '', 'mortals'],
  ['3-people/Minor/Ann.md', '', 'mortals'],
  ['PLACE/Fen.md', '', 'locations'],
  ['World/Cities/Fen.md', '', 'locations'],
  ['Places of Interest/Fen.md', '', 'locations'],
  ['Places/Fen/NPCs/Ann.md', '', 'mortals'],
  ['Places/Fen/Lore/Flood.md', '', 'notes'],
  ['Welt/02 Wichtige Orte/Moor.md', '', 'locations'],
  ['Orte/Orte.md', '', 'notes'],
  ['Orte/Moor/NSCs/Anna.md', '', 'mortals'],
  ['Místa/Mlýn.md', '', 'locations'],
  ['Místa/Mlýn.md'.normalize('NFD'), '', 'locations'],
  ['Lieux/Marais.md', '', 'locations'],
  ['Lugares de interés/Molino.md', '', 'locations'],
  ['Духи/Леший.md', '', 'spirits'],
  ['Spirit Courts/Reeds.md', '', 'courts'],
  ['Spirit Magic/Binding.md', '', 'notes'],
  ['z_sessionNotes/1.md', '', 'sessions'],
  ['Places/Ann.md', withProperties('Type: NPC'), 'mortals'],
  ['Ann.md', withProperties('type: [npc]\ntags: location'), 'mortals'],
  ['Ann.md', withProperties('tags: [Type/NPC]'), 'mortals'],
  ['Fen.md', withProperties('tags: "#wet #location/village"'), 'locations'],
  ['Wisp.md', withProperties('tags: spirit/restless'), 'spirits'],
  ['Ann.md', '#npc\n\nA miller.', 'mortals'],
  ['Query.md', '```dataview\nlist from #npc\n```', 'notes'],
  ['People/Ann.md', withProperties('tags: [location/fen, temple]'), 'mortals'],
  ['Places/Crypt.md', withProperties('tags: undead'), 'locations'],
  ['z_Templates/NPCs/New.md', withProperties('type: npc'), 'notes'],
  ['Dungeons/LICENSE.md', '', 'notes'],
  ['NPCs/NPCs.md', '', 'notes'],
  ['Places/Temple/Temple.md', '', 'locations'],
])('proposes that %s with %j is among the %s', (path, text, table) => {
  expect(tableChooser([])(parsePage(path, text), false)).toBe(table)
})

const VAULT = {
  'V/World/Fen.md': '',
  'V/World/Folk/Ann.md': withProperties('type: spirit'),
  'V/World/Folk/Wisp.md': withProperties('tags: Eerie/Pale'),
  'V/World Map/Key.md': '',
}

it('follows the narrowest of the GM’s choices, and remembers them', async () => {
  const pageChoices = [
    { by: 'folder', name: 'World', becomes: 'locations' },
    { by: 'folder', name: 'World/Folk', becomes: 'mortals' },
    { by: 'tag', name: 'eerie', becomes: 'spirits' },
  ]
  const { records, campaign, batch } = await importFiles(VAULT, { pageChoices })
  expect(Object.fromEntries(records.map(({ name, table }) => [name, table]))).toEqual({
    Fen: 'locations',
    Ann: 'mortals',
    Wisp: 'spirits',
    Key: 'notes',
  })
  expect(campaign.settings.pageChoices).toEqual(pageChoices)
  expect(batch.vault.groups.map(({ name, pages }) => `${name} ${pages}`)).toEqual([
    ' 4',
    'World 3',
    'World/Folk 2',
    'World Map 1',
    'eerie 1',
    'eerie/pale 1',
  ])
})
