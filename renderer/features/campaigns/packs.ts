import { nextTick } from 'vue'
import { offerFiles } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import type { Id, SystemDefinition } from '@shared/campaign'
import { PACK_EXTENSION, type PackChoice } from '@shared/exchange/pack/pack'
import type { NamedFile } from '@shared/host'
import { openCampaign } from './actions'
import { withArchive } from './archive'
import { fetchImages, hashesOf } from './files'
import { cancellable } from './task'

const packFile = (title: string, choice: PackChoice): Promise<NamedFile | undefined> =>
  cancellable('Packing', (signal) =>
    withArchive(signal, async (archive) => {
      const pack = await archive.pack(useCampaign().campaign, choice)
      const bytes = await archive.write(pack, await fetchImages(hashesOf(pack), signal))
      return { name: `${title}.${PACK_EXTENSION}`, bytes }
    }),
  )

/** Opens the other campaign and imports a pack there, so the copy is previewed, saved and undone as any edit is. */
export async function copyToCampaign(id: Id, choice: PackChoice): Promise<void> {
  const file = await packFile(useCampaign().campaign.settings.name, choice)
  if (!file) return
  await openCampaign(id)
  // The importer is mounted afresh for each campaign.
  await nextTick()
  await offerFiles([new File([file.bytes as BlobPart], file.name)])
}

/** Saves a pack that holds one rule system. */
export async function saveSystem({ id, name }: SystemDefinition): Promise<void> {
  const file = await packFile(name, { systems: [id] })
  if (file && (await host.saveFile(file))) showToast({ message: `Saved ${file.name}.` })
}
