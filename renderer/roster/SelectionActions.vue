<script setup lang="ts">
import { Copy, Trash2, X } from '@lucide/vue'
import { runCommand } from '@renderer/commands'
import AppButton from '@renderer/ui/AppButton.vue'
import type { Being } from '@shared/campaign'

defineProps<{ beings: Being[] }>()
</script>

<template>
  <div class="actions row">
    <AppButton variant="ghost" :icon="Copy" label="Duplicate" @click="runCommand('roster.duplicate')" />
    <AppButton variant="ghost" :icon="Trash2" label="Delete" @click="runCommand('roster.delete')" />
    <AppButton variant="ghost" :icon="X" label="Close" @click="runCommand('roster.deselect')" />
  </div>
</template>

<style scoped>
.actions {
  flex: none;
  gap: 0;
  margin-left: auto;
}
</style>
