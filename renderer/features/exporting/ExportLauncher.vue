<script setup lang="ts">
import { BookOpen, FolderTree, MapPinned, Printer } from '@lucide/vue'
import { defineAsyncComponent, onUnmounted } from 'vue'
import { useRoute } from 'vue-router'
import { useCommands, type Command } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { exportRequest, openExport, type Subject } from './request'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const store = useCampaign()
const route = useRoute()
const close = (): void => void (exportRequest.value = null)

const selected = (key: string): string | undefined => route.query[key]?.toString()

const opening = (subject: Subject): Pick<Command, 'group' | 'run'> => ({
  group: 'File',
  run: () =>
    openExport({
      subject,
      mapId: selected('map'),
      ...(subject === 'packet' && {
        locationId: selected('location') ?? store.campaign.settings.scene.locationId ?? undefined,
      }),
    }),
})

useCommands([
  { id: 'export.statblocks', label: 'Export statblocks…', icon: BookOpen, ...opening('statblocks') },
  { id: 'export.packet', label: 'Export a prep packet…', icon: Printer, ...opening('packet') },
  { id: 'export.vault', label: 'Export an Obsidian vault…', icon: FolderTree, ...opening('vault') },
  { id: 'export.geojson', label: 'Export a map as GeoJSON…', icon: MapPinned, ...opening('geojson') },
])
onUnmounted(close)
</script>

<template>
  <ExportDialog v-if="exportRequest" :request="exportRequest" @close="close" />
</template>
