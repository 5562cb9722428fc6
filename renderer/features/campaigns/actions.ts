import { useLibrary } from '@renderer/core/storage'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import type { CampaignHead } from '@shared/archive'
import type { Id } from '@shared/campaign'
import { addCampaign } from './files'
import { waitFor } from './task'

export const openCampaign = (id: Id): Promise<void> => waitFor('Opening the campaign', useLibrary().open(id))

export async function duplicateCampaign(id: Id): Promise<void> {
  await addCampaign(await waitFor('Reading the campaign', useLibrary().read(id)))
}

export async function discardCampaign({ id, name }: Pick<CampaignHead, 'id' | 'name'>): Promise<void> {
  const library = useLibrary()
  await waitFor('Deleting the campaign', library.discard(id))
  const run = (): Promise<unknown> => library.restore(id).catch(showError)
  const available = (): boolean => library.trashed.some((each) => each.id === id)
  showToast({ message: `Moved “${name}” to the trash.`, action: { label: 'Undo', run, available } })
}

export async function openSample(): Promise<void> {
  const { sampleCampaign } = await import('@resources/sample')
  await addCampaign(sampleCampaign())
}
