<script setup lang="ts">
import { BookMarked, BookOpen, Download, FolderTree, MapPinned, Printer } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { groupBy } from 'es-toolkit'
import { defineAsyncComponent, onUnmounted, type Component } from 'vue'
import { useRoute } from 'vue-router'
import { loadCommands, useCommands, type Command } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import type { Exporter } from '@shared/exchange/export'
import { exportPreset, openExport, type ExportPreset } from './request'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const ICONS: Record<string, Component> = {
  statblocks: BookOpen,
  book: BookMarked,
  packet: Printer,
  vault: FolderTree,
  geojson: MapPinned,
}

const store = useCampaign()
const route = useRoute()
const close = (): void => void (exportPreset.value = null)

const selected = (key: string): string | undefined => route.query[key]?.toString()

const commandFor = (subject: string, { noun, options }: Exporter, aliases: string[]): Command => ({
  id: `export.${subject}`,
  label: `Export ${noun(0)}…`,
  aliases: aliases.join(', '),
  icon: ICONS[subject] ?? Download,
  run: () =>
    openExport({
      subject,
      mapId: selected('map'),
      ...(options?.includes('location') && {
        locationId: selected('location') ?? store.campaign.settings.scene.locationId ?? undefined,
      }),
    }),
})

const commandForLayout = (layout: ExportPreset['layout']): Command => ({
  id: `export.statblocks.${layout}`,
  label: `Export ${layout}…`,
  icon: Printer,
  run: () => openExport({ layout, mapId: selected('map') }),
})

// The exporters are loaded after the window, so that it opens no later for them.
useCommands(
  'File',
  computedAsync(async () => {
    const { exportersIn, LAYOUTS, subjectOf } = await loadCommands(import('@shared/exchange/export'))
    const bySubject = groupBy(exportersIn('window'), (exporter) => subjectOf(exporter).id)
    const subjects = Object.entries(bySubject).map(([subject, formats]) => {
      const aliases = formats.map(({ label }) => label)
      return commandFor(subject, formats[0] as Exporter, aliases)
    })
    return [...subjects, ...LAYOUTS.map(commandForLayout)]
  }, []),
)
onUnmounted(close)
</script>

<template>
  <ExportDialog v-if="exportPreset" :preset="exportPreset" @close="close" />
</template>
