<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, defineAsyncComponent, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { droppedImages } from '@renderer/core/images'
import { AppButton } from '@renderer/core/ui'
import { embedPictures } from './embed-pictures'
import MarkdownText from './reading/MarkdownText.vue'

const MarkdownEditor = defineAsyncComponent(() => import('./editor/MarkdownEditor.vue'))

defineProps<{ label: string; placeholder: string }>()
const text = defineModel<string>({ required: true })

// Editing outlasts the focus, so that a click elsewhere does not move the page under the pointer.
const editing = ref(false)
const focusRequest = shallowRef<{ caret: number } | null>(null)
const blank = computed(() => text.value.trim() === '')
const field = useTemplateRef('field')

function edit(caret = Infinity): void {
  editing.value = true
  focusRequest.value = { caret }
}

/** A click on the text edits it there, unless it was on a link or ended a selection. */
function onClick({ target }: MouseEvent): void {
  const onControl = target instanceof Element && target.closest('a, button, input, summary, .embed')
  const selection = getSelection()
  if (onControl || !selection?.isCollapsed) return
  const words = selection.anchorNode instanceof Text ? selection.anchorNode.data : ''
  const start = words ? text.value.indexOf(words) : -1
  edit(start < 0 ? Infinity : start + selection.anchorOffset)
}

/** A picture that is dropped on the page goes at its end. */
const onDrop = (event: DragEvent): Promise<void> =>
  embedPictures(
    droppedImages(event),
    () => field.value !== null,
    (embeds) => (text.value = `${text.value.trimEnd()}\n\n${embeds}`),
  )

async function finish(): Promise<void> {
  editing.value = false
  focusRequest.value = null
  await nextTick()
  const editButton = field.value?.querySelector<HTMLElement>('.edit')
  ;(editButton ?? field.value)?.focus()
}

defineExpose({ edit })
</script>

<!-- Markdown that reads as a page, and turns into an editor in place. -->
<template>
  <div ref="field" class="markdown-field flex-column" tabindex="-1">
    <span class="label muted small" aria-hidden="true">{{ label }}</span>
    <MarkdownEditor
      v-if="editing || blank"
      v-model="text"
      :label="label"
      :placeholder="placeholder"
      :active="editing"
      :focus-request="focusRequest"
      @focus="editing = true"
      @done="finish"
    />
    <template v-else>
      <AppButton class="edit" :icon="Pencil" :label="`Edit ${label.toLowerCase()}`" @click="edit()" />
      <MarkdownText class="page" :text="text" @rewrite="text = $event" @click="onClick" @drop="onDrop" />
    </template>
  </div>
</template>

<style scoped>
.markdown-field {
  position: relative;
  gap: 3px;
  outline: none;
}
.label {
  font-family: var(--font-sans);
}
.button.edit {
  position: absolute;
  top: -5px;
  right: 0;
  width: 24px;
  height: 24px;
}
.page {
  min-height: var(--text-height);
  padding: var(--text-padding);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  cursor: text;
}
.page:hover {
  border-color: var(--border-strong);
}
</style>
