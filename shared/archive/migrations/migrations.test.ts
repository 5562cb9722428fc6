import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { FORMAT_VERSION, migrate, MIGRATIONS } from '.'
import { readCampaignFile } from '../campaign-file'
import { mapRecords } from './stored'

it('has a migration from every version but the last', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1)
})

it('opens a file written in format 1', async () => {
  const file = readFileSync(new URL('../fixtures/version-1.veil', import.meta.url))
  const { campaign, images } = await readCampaignFile(file)
  expect(campaign.locations.get('village').pin.at).toEqual([250, 150])
  expect(campaign.spirits.get('wisp')).toMatchObject({
    name: 'Sídhe Wisp',
    sheets: { veil: { fields: { hd: '3+1' } } },
  })
  expect(campaign.trash.size).toBe(1)
  expect(images.size).toBe(2)
})

it('runs the migrations after a version, in order', () => {
  const steps = ['to 2', 'to 3', 'to 4'].map((step) => (tables) => ({ ran: [...tables.ran, step] }))
  expect(migrate({ ran: [] }, 2, steps)).toEqual({ ran: ['to 3', 'to 4'] })
  expect(migrate({ ran: [] }, 4, steps)).toEqual({ ran: [] })
})

it('rewrites the records of one table, in the trash too, and leaves what is no record', () => {
  const stored = (note) => ({
    notes: [note, 7],
    spirits: [{ id: 's' }],
    trash: [
      null,
      {
        changes: [
          { table: 'notes', before: note, after: null },
          { table: 'notes', before: note, after: note },
          { table: 'spirits', before: { id: 's' }, after: null },
        ],
      },
    ],
  })
  const marked = mapRecords(stored({ id: 'n' }), 'notes', (note) => ({ ...note, marked: true }))
  expect(marked).toEqual(stored({ id: 'n', marked: true }))
})
