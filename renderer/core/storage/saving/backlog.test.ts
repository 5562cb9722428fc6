import { Computer } from '../testing/computer'
import { range } from 'es-toolkit'
import { expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { toDocument } from '@shared/campaign'
import { MOST_RECENT_CHANGES } from '../database'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

async function editing() {
  const computer = await Computer.create()
  await computer.library.add(fenCampaign())
  await computer.addNote('long')
  computer.testHost.head.id = computer.store.id
  return computer
}

const type = ({ store }: Computer, key: string) =>
  store.edit('Type', (draft) =>
    draft.update('notes', 'long', { notes: draft.get('notes', 'long').notes + key }),
  )

it('sends nothing for each key while the host is stopped, and then the backlog in pieces', async () => {
  const computer = await editing()
  computer.disconnect()
  type(computer, 'The fen. '.repeat(2000))
  await computer.store.queue.flush()
  const whileStopped = vi.spyOn(host, 'recordEdits')
  for (const key of range(1400)) type(computer, String(key % 10))
  expect(whileStopped).not.toHaveBeenCalled()

  computer.connect()
  const [pieces, wholes] = [vi.spyOn(host, 'recordEdits'), vi.spyOn(host, 'storeCampaign')]
  await computer.store.queue.flush()
  const sizes = pieces.mock.calls.map((call) => JSON.stringify(call).length)
  expect([sizes.length > 3, Math.max(...sizes) < 70_000, wholes.mock.calls.length]).toEqual([true, true, 0])
  expect(await computer.testHost.onDisk()).toEqual(computer.store.campaign)
})

it('stores a long backlog’s records once each, in the order that the window has', async () => {
  const computer = await editing()
  const { store, database } = computer
  await computer.addNote('second')
  const failing = vi.spyOn(database, 'commit').mockRejectedValue(new Error('No room.'))
  for (const key of range(MOST_RECENT_CHANGES)) type(computer, String(key % 10))
  store.edit('Remove', (draft) => draft.remove('notes', ['long']))
  await computer.addNote('third')
  await computer.addNote('long')
  failing.mockRestore()
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put')
  await store.queue.flush()
  expect(puts.mock.calls.map(([row]) => row.table ?? row.id)).toEqual(['notes', store.id])
  expect((await database.load(store.id)).tables.notes).toEqual(toDocument(store.campaign).notes)
  puts.mockRestore()
})
