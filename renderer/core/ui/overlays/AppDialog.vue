<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { ref, useTemplateRef, watch } from 'vue'
import { withoutMarks } from '@shared/base/secrets'
import AppButton from '../AppButton.vue'
import { provideForm } from '../fields/form'
import { vRelease } from './release'

/** A dialog that is `sticky`, or has been edited, holds work, so a click beside it does not close it. */
const { width = 460 } = defineProps<{ title: string; width?: number; sticky?: boolean }>()
const open = defineModel<boolean>('open', { default: true })
const emit = defineEmits<{ close: [] }>()

const DOUBLE_CLICK_MS = 500

const { tried } = provideForm(useTemplateRef('body'))
const edited = ref(false)
// The second half of a double click on what opened the dialog lands beside it, and must not close it.
const { ready: settled, start: settle } = useTimeout(DOUBLE_CLICK_MS, { controls: true })
watch(open, () => {
  edited.value = tried.value = false
  settle()
})
</script>

<template>
  <DialogRoot v-model:open="open" @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-scrim" />
      <DialogContent
        as-child
        class="dialog floating"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @interact-outside="(sticky || edited || !settled) && $event.preventDefault()"
      >
        <div v-release>
          <DialogTitle class="dialog-title">{{ withoutMarks(title) }}</DialogTitle>
          <div ref="body" class="dialog-body" @input="edited = true"><slot /></div>
          <div v-if="$slots.actions" class="dialog-actions row wrap"><slot name="actions" /></div>
          <!-- This button comes last, so that the first field gets the focus. -->
          <DialogClose as-child><AppButton class="dialog-close" :icon="X" label="Close" /></DialogClose>
        </div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-scrim {
  position: fixed;
  z-index: 50;
  inset: 0;
  background: var(--scrim);
  animation: appear var(--quick);
}
/* Centred by its margins, since a transform would trap the lists that pop up from its fields. */
.dialog.floating {
  position: fixed;
  z-index: 50;
  inset: 0;
  display: flex;
  flex-direction: column;
  height: fit-content;
  max-width: calc(100vw - 32px);
  max-height: calc(100vh - 32px);
  margin: auto;
  background: var(--surface);
}
.dialog-title {
  padding: var(--space-4) 56px var(--space-2) var(--space-5);
}
.dialog-body {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-height: 0;
  padding: var(--space-2) var(--space-5) var(--space-5);
  overflow: auto;
}
.dialog-actions {
  justify-content: flex-end;
  padding: var(--space-3) var(--space-5);
  border-top: 1px solid var(--border);
}
.dialog-close {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
</style>
