<script setup lang="ts">
import { Copy, Download, Trash2, X } from '@lucide/vue'
import { runCommand } from '@renderer/core/commands'
import { openExport } from '@renderer/features/exporting'
import AppButton from '@renderer/core/ui/AppButton.vue'
import type { Being } from '@shared/campaign'
import { isSpirit } from '@shared/rules'

defineProps<{ beings: Being[] }>()
</script>

<template>
  <div class="row gap-0 rigid push-right">
    <AppButton
      v-if="beings.every(isSpirit)"
      variant="ghost"
      :icon="Download"
      :label="beings.length > 1 ? 'Export statblocks' : 'Export statblock'"
      @click="openExport({ spiritIds: beings.map(({ id }) => id) })"
    />
    <AppButton variant="ghost" :icon="Copy" label="Duplicate" @click="runCommand('roster.duplicate')" />
    <AppButton variant="ghost" :icon="Trash2" label="Delete" @click="runCommand('roster.delete')" />
    <AppButton variant="ghost" :icon="X" label="Close" @click="runCommand('roster.deselect')" />
  </div>
</template>
