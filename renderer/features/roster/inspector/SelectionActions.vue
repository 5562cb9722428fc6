<script setup lang="ts">
import { Copy, Download, Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { openExport } from '@renderer/features/exporting'
import { AppButton } from '@renderer/core/ui'
import type { Being } from '@shared/campaign'
import { tableOf } from '@shared/rules'

const { beings } = defineProps<{ beings: Being[] }>()

const chosen = computed(() => ({
  table: beings[0] ? tableOf(beings[0]) : 'spirits',
  beingIds: beings.map(({ id }) => id),
}))
</script>

<template>
  <div class="row gap-0 rigid push-right">
    <AppButton
      :icon="Download"
      :label="beings.length > 1 ? 'Export statblocks' : 'Export statblock'"
      @click="openExport(chosen)"
    />
    <AppButton :icon="Copy" label="Duplicate" @click="runCommand('roster.duplicate')" />
    <AppButton :icon="Trash2" label="Delete" @click="runCommand('roster.delete')" />
    <AppButton :icon="X" label="Close" @click="runCommand('roster.deselect')" />
  </div>
</template>
