<script setup lang="ts">
import { Copy, Download, Library, Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useCampaign, useLibrary } from '@renderer/core/storage'
import { copyToCampaign } from '@renderer/features/campaigns'
import { openExport } from '@renderer/features/exporting'
import { AppButton, AppMenu, type MenuItem } from '@renderer/core/ui'
import type { Being } from '@shared/campaign'
import { tableOf } from '@shared/rules'

const { beings } = defineProps<{ beings: Being[] }>()

const store = useCampaign()
const library = useLibrary()

const chosen = computed(() => ({
  table: beings[0] ? tableOf(beings[0]) : 'spirits',
  beingIds: beings.map(({ id }) => id),
}))

const destinations = computed((): MenuItem[] => {
  const choice = { [chosen.value.table]: chosen.value.beingIds }
  const others = library.campaigns
    .filter(({ id }) => id !== store.id)
    .map(({ id, name }) => ({ label: `Copy to ${name}…`, run: () => copyToCampaign(id, choice) }))
  const save = {
    label: 'Save as a pack to share…',
    run: () => openExport({ subject: 'pack', ...chosen.value }),
  }
  return others.length > 0 ? [...others, 'separator', save] : [save]
})
</script>

<template>
  <div class="row gap-0 rigid push-right">
    <AppButton
      :icon="Download"
      :label="beings.length > 1 ? 'Export statblocks' : 'Export statblock'"
      @click="openExport(chosen)"
    />
    <AppMenu :items="destinations"><AppButton :icon="Library" label="Copy to another campaign" /></AppMenu>
    <AppButton :icon="Copy" label="Duplicate" @click="runCommand('roster.duplicate')" />
    <AppButton :icon="Trash2" label="Delete" @click="runCommand('roster.delete')" />
    <AppButton :icon="X" label="Close" @click="runCommand('roster.deselect')" />
  </div>
</template>
