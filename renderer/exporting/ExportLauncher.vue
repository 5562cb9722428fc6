<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { defineAsyncComponent, onUnmounted } from 'vue'
import { useCommands } from '@renderer/commands'
import { useCampaign } from '@renderer/storage'
import { byName } from '@shared/text'
import { exportRequest, openExport } from './request'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const store = useCampaign()
const close = (): void => void (exportRequest.value = null)

useCommands([
  {
    id: 'file.exportStatblocks',
    label: 'Export every statblock…',
    group: 'File',
    icon: FileUp,
    enabled: () => store.campaign.spirits.size > 0,
    run: () =>
      openExport({ spiritIds: [...store.campaign.spirits.values()].sort(byName).map(({ id }) => id) }),
  },
])
onUnmounted(close)
</script>

<template>
  <ExportDialog v-if="exportRequest" :spirit-ids="exportRequest.spiritIds" @close="close" />
</template>
