import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { HOLLOW } from '@shared/systems/testing/own-system'
import { blankCampaign, importCsv } from '../testing/importing'
import { systemCalled } from './system'

const idsOf = (names, campaign = blankCampaign()) => names.map((name) => systemCalled(campaign, name)?.id)

it.each([
  ['5e', ['D&D 5e', 'dnd5e', 'D&D5E (2024)', 'D&D 5.5e', '5th Ed.', 'Dungeons and Dragons Fifth Edition']],
  ['pf2e', ['Pathfinder 2e', 'PF2', 'Pathfinder 2nd edition', 'Pathfinder Second Edition', 'PF2e Remaster']],
  ['percentile', ['Call of Cthulhu', 'CoC 7e', 'CoC7', 'Call of Cthulhu (7th edition)']],
  ['runequest', ['RQG', 'RQ:G', 'RuneQuest: Glorantha']],
  ['mythras', ['RQ6', 'RuneQuest 6th Edition']],
  ['veil', ['OSE', 'B/X', 'Old School Essentials']],
  [undefined, ['D&D', 'D&D 3.5', 'AD&D 2e', 'Pathfinder', 'Pathfinder 1e', 'CoC 6e', '']],
])('takes for %s: %j', (id, names) => {
  expect(idsOf(names)).toEqual(names.map(() => id))
})

it('prefers a GM’s own system of the same name', () => {
  const campaign = edited(blankCampaign(), (draft) => draft.put('systems', { ...HOLLOW, name: 'CoC' }))
  expect(idsOf(['coc'], campaign)).toEqual([HOLLOW.id])
})

it('reads an everyday name in a System column', async () => {
  const { spirits, errors } = await importCsv('Name,System,AC\nShade,D&D 5e,12')
  expect([errors, spirits]).toMatchObject([[], [{ sheets: { '5e': { fields: { ac: 12 } } } }]])
})
