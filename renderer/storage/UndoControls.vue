<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { runCommand, useCommands } from '@renderer/commands'
import AppButton from '@renderer/ui/AppButton.vue'
import { useCampaign } from './campaign-store'

const store = useCampaign()

useCommands([
  { id: 'edit.undo', label: 'Undo', group: 'General', icon: Undo2, shortcuts: ['mod+z'], run: store.undo },
  {
    id: 'edit.redo',
    label: 'Redo',
    group: 'General',
    icon: Redo2,
    shortcuts: ['mod+shift+z', 'mod+y'],
    run: store.redo,
  },
])
</script>

<template>
  <div class="undo">
    <AppButton
      variant="ghost"
      :icon="Undo2"
      :label="`Undo ${store.undoLabel ?? ''}`.trim()"
      :disabled="!store.undoLabel"
      @click="runCommand('edit.undo')"
    />
    <AppButton
      variant="ghost"
      :icon="Redo2"
      :label="`Redo ${store.redoLabel ?? ''}`.trim()"
      :disabled="!store.redoLabel"
      @click="runCommand('edit.redo')"
    />
  </div>
</template>

<style scoped>
.undo {
  display: flex;
}
</style>
