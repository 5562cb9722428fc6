<script setup lang="ts">
import { Upload } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { offerFiles, pastesFiles } from '@renderer/core/commands'
import { showError } from '@renderer/core/ui/overlays/toasts'

// Entering a child element fires before leaving its parent, so the depth is 0 only outside the window.
const depth = ref(0)

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false

function take(event: Event, transfer: DataTransfer | null): void {
  depth.value = 0
  if (event.defaultPrevented || !transfer?.files.length) return
  event.preventDefault()
  offerFiles([...transfer.files]).catch(showError)
}

useEventListener('dragenter', (event) => carriesFiles(event) && depth.value++)
useEventListener('dragleave', (event) => carriesFiles(event) && depth.value--)
useEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault())
useEventListener('drop', (event) => take(event, event.dataTransfer))
useEventListener('paste', (event) => pastesFiles(event) && take(event, event.clipboardData))
</script>

<template>
  <div v-if="depth > 0" class="drop centred">
    <p class="floating row serif"><Upload /> Drop an image, a campaign or anything to import</p>
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 90;
  inset: 0;
  outline: 2px dashed var(--accent);
  outline-offset: -12px;
  background: var(--scrim);
  pointer-events: none;
}
p {
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-xl);
}
</style>
