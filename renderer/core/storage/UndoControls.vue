<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { runCommand, useCommands } from '@renderer/core/commands'
import AppButton from '@renderer/core/ui/AppButton.vue'
import { dismissToast, showToast, type Toast } from '@renderer/core/ui/overlays/toasts'
import { useCampaign } from './campaign-store'

const store = useCampaign()

let notice: Toast | undefined

/** The step may have been made in another view, so its name is shown. */
function announced(word: string, label: string | undefined, move: () => void): void {
  if (!label) return
  move()
  if (notice) dismissToast(notice)
  showToast((notice = { message: `${word}: ${label}` }))
}

useCommands('General', [
  {
    id: 'edit.undo',
    label: 'Undo',
    icon: Undo2,
    shortcuts: ['mod+z'],
    run: () => announced('Undone', store.undoLabel, store.undo),
  },
  {
    id: 'edit.redo',
    label: 'Redo',
    icon: Redo2,
    shortcuts: ['mod+shift+z', 'mod+y'],
    run: () => announced('Redone', store.redoLabel, store.redo),
  },
])
</script>

<template>
  <div class="undo">
    <AppButton
      data-repeat
      :icon="Undo2"
      :label="`Undo ${store.undoLabel ?? ''}`.trim()"
      :disabled="!store.undoLabel"
      @click="runCommand('edit.undo')"
    />
    <AppButton
      data-repeat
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
