import { Computer } from './testing/computer'
import { readdir } from 'node:fs/promises'
import { range } from 'es-toolkit'
import { expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { fenCampaign, picture } from '@shared/archive/testing/campaigns'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

async function replaceImage({ testHost, store }: Computer, width: number) {
  const { ref, bytes } = picture(width)
  await testHost.assets.put(bytes)
  store.edit('Replace', (draft) => draft.update('maps', 'map', { background: { kind: 'image', image: ref } }))
  await store.queue.flush()
  return ref.hash
}

async function afterSweep({ database, testHost }: Computer) {
  await host.sweepImages(await database.heads())
  return (await readdir(testHost.assets.folder)).sort()
}

async function editing() {
  const computer = await Computer.create()
  await computer.library.add(fenCampaign())
  await computer.settle()
  return computer
}

it('removes replaced images at the next start, but for those that a backup or the journal needs', async () => {
  const computer = await editing()
  const backedUp = await replaceImage(computer, 50)
  await computer.store.backUp('asked')
  const hashes = []
  for (const width of range(51, 80)) hashes.push(await replaceImage(computer, width))
  // Undo may still want any of them.
  expect(await afterSweep(computer)).toHaveLength(30)
  await computer.start()
  const left = async () => (await readdir(computer.testHost.assets.folder)).sort()
  await vi.waitFor(async () => expect(await left()).toEqual([backedUp, hashes.at(-1)].sort()), 20_000)
})

it('keeps an image that only another browser’s database has', async () => {
  const computer = await editing()
  const { id, queue } = computer.store
  const [from] = queue.head.lineage
  await host.recordEdits(id, [{ from, to: { writer: 'elsewhere', number: from.number + 1 }, changes: [] }])
  const hash = await replaceImage(computer, 50)
  await vi.waitFor(() => expect(computer.findings).toEqual(['diverged']), 20_000)
  await computer.start('other')
  expect(await afterSweep(computer)).toEqual([hash])
})
