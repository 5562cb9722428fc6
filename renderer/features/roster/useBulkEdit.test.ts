import { range } from 'es-toolkit'
import { createPinia, setActivePinia } from 'pinia'
import { beforeEach, expect, it, vi } from 'vitest'
import { effectScope } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { toasts } from '@renderer/core/ui/overlays/toasts'
import { useBulkEdit } from './useBulkEdit'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({}))
vi.mock('@renderer/core/storage', () => import('@renderer/core/storage/campaign-store'))

let store, scope, bulk
beforeEach(() => {
  setActivePinia(createPinia())
  store = useCampaign()
  scope = effectScope()
  bulk = scope.run(useBulkEdit)
})

const wisps = range(1000).map((index) => `Wisp ${index}`)
const add = (names = wisps) =>
  bulk.editEach('Add', names, (draft, name) => draft.put('spirits', { name }).name)

it('shows its progress, and ends as one step to undo', async () => {
  const adding = add()
  expect([bulk.progress.value, store.campaign.spirits.size]).toEqual([{ label: 'Add', value: 0.25 }, 0])
  expect(await adding).toEqual(wisps)
  expect([bulk.progress.value, store.campaign.spirits.size]).toEqual([null, 1000])
  store.undo()
  expect(store.campaign.spirits.size).toBe(0)
})

it.each([
  ['it is cancelled', () => bulk.cancel()],
  ['its view closes', () => scope.stop()],
  ['the campaign changes', () => store.edit('Note', (draft) => draft.put('notes', { name: 'Later' }))],
])('changes nothing if %s', async (_, interrupt) => {
  const adding = add()
  interrupt()
  expect([await adding, bulk.progress.value, store.campaign.spirits.size]).toEqual([undefined, null, 0])
})

it('changes nothing, and says why, if one record is refused', async () => {
  expect([await add([...wisps, '']), store.campaign.spirits.size]).toEqual([undefined, 0])
  expect(toasts.at(-1).message).toMatch('name')
})
