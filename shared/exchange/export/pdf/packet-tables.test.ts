import { expect, test } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { tablesAt } from './packet-tables'

const sample = sampleCampaign()
const titlesAt = (campaign) => tablesAt(campaign, 'chapel').map(({ title }) => title)

test('a packet has the tables that its place inherits, row by row', () => {
  expect(titlesAt(sample)).toEqual(['Encounters (2d6)', 'Rumours (d6)'])
  const { remark, found } = tablesAt(sample, 'chapel')[1]
  expect(remark).toBe('Rumours in the fen, from Marrow Fen.')
  expect(found.table.rows[0].label).toBe('1–3')
})

test('and those that their rows lead to', () => {
  const campaign = edited(sample, (draft) => draft.update('locations', 'marrow-fen', { rumourTable: '' }))
  expect(titlesAt(campaign)).toEqual(['Encounters (2d6)', 'Rumours in the fen (d6)'])
})

test('and those of the places within, once each', () => {
  const campaign = edited(sample, (draft) => {
    draft.put('notes', { name: 'Vermin', notes: '|d4|What|\n|-|-|\n|1-2|Rats|\n|3-4|Bats|' })
    for (const name of ['Crypt', 'Vestry'])
      draft.put('locations', { name, parentId: 'chapel', encounterTable: '[[Vermin]]' })
  })
  expect(titlesAt(campaign)).toEqual(['Encounters (2d6)', 'Rumours (d6)', 'Encounters (d4)'])
  expect(tablesAt(campaign, 'chapel')[2].remark).toBe('Vermin, from Crypt.')
})

test('the players’ packet has none', () => expect(titlesAt(playerEdition(sample))).toEqual([]))
