<script setup lang="ts">
import { BookOpen, Copy, Download, FolderOpen, Library, Pencil, Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useCommands, useFileHandler, type Command } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useCampaign, useLibrary } from '@renderer/core/storage'
import { checkFileSize } from '@shared/base/file-size'
import { discardCampaign, duplicateCampaign, openCampaign, openSample } from './actions'
import { CAMPAIGN_FILES, exportCampaign, openCampaignFile } from './files'
import NameDialog from './NameDialog.vue'
import NewCampaignDialog from './NewCampaignDialog.vue'

const store = useCampaign()
const library = useLibrary()
const naming = ref<'new' | 'rename' | null>(null)

async function chooseFile(): Promise<void> {
  for (const file of await host.openFiles({ filters: [CAMPAIGN_FILES] })) await openCampaignFile(file)
}

const rename = (name: string): unknown =>
  store.edit('Rename campaign', (draft) => draft.updateSettings({ name }))

const always: Command[] = [
  { id: 'campaign.new', label: 'New campaign', icon: Plus, run: () => (naming.value = 'new') },
  { id: 'campaign.open', label: 'Open campaign file', icon: FolderOpen, run: chooseFile },
  { id: 'campaign.sample', label: 'Open the sample campaign', icon: BookOpen, run: openSample },
]

const whileOpen = (id: string): Command[] => [
  { id: 'campaign.rename', label: 'Rename campaign', icon: Pencil, run: () => (naming.value = 'rename') },
  { id: 'campaign.duplicate', label: 'Duplicate campaign', icon: Copy, run: () => duplicateCampaign(id) },
  {
    id: 'campaign.export',
    label: 'Export campaign file',
    icon: Download,
    run: () => exportCampaign(store.campaign),
  },
  { id: 'campaign.close', label: 'All campaigns', icon: Library, run: () => library.close() },
  {
    id: 'campaign.delete',
    label: 'Delete campaign',
    icon: Trash2,
    run: () => discardCampaign({ id, name: store.campaign.settings.name }),
  },
]

const switches = (): Command[] =>
  library.campaigns
    .filter(({ id }) => id !== store.id)
    .map(({ id, name }) => ({
      id: `campaign.switch.${id}`,
      label: `Switch to ${name}`,
      run: () => openCampaign(id),
    }))

useCommands('Campaign', () => [...always, ...(store.id ? whileOpen(store.id) : []), ...switches()])

useFileHandler({
  priority: 100,
  accepts: ({ name }) =>
    CAMPAIGN_FILES.extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  async open(files) {
    for (const file of files) {
      checkFileSize(file.name, file.size)
      await openCampaignFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })
    }
  },
})
</script>

<template>
  <NewCampaignDialog v-if="naming === 'new'" @close="naming = null" />
  <NameDialog
    v-else-if="naming === 'rename'"
    title="Rename campaign"
    action="Rename"
    :initial="store.campaign.settings.name"
    @named="rename"
    @close="naming = null"
  />
</template>
