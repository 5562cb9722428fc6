<script setup lang="ts" generic="Item extends object">
import { GripVertical, X } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import { AppButton, fieldModels } from '@renderer/core/ui'

const { modelValue, onRemove } = defineProps<{
  label: string
  modelValue: Item[]
  nameOf: (item: Item, at: number) => string
  /** With `@remove`, the owner takes an item out in its own way. */
  onRemove?: (item: Item) => void
}>()
const emit = defineEmits<{ 'update:modelValue': [items: Item[]] }>()

const list = useTemplateRef('list')
const dragged = ref<number | null>(null)
const target = ref<number | null>(null)

/** A row that is moved or removed loses the focus. */
async function focusRow(at: number): Promise<void> {
  await nextTick()
  list.value?.children[at]?.querySelector('button')?.focus()
}

async function move(from: number | null, to: number): Promise<void> {
  const item = from === null ? undefined : modelValue[from]
  if (from === null || !item || !modelValue[to]) return
  emit('update:modelValue', modelValue.toSpliced(from, 1).toSpliced(to, 0, item))
  await focusRow(to)
}

async function remove(item: Item, at: number): Promise<void> {
  const next = Math.min(at, modelValue.length - 2)
  if (onRemove) onRemove(item)
  else emit('update:modelValue', modelValue.toSpliced(at, 1))
  await focusRow(next)
}

function hover(event: DragEvent, at: number): void {
  if (dragged.value === null) return
  event.preventDefault()
  target.value = at
}

const modelsOf = (item: Item, at: number): Item =>
  fieldModels(
    () => item,
    (patch) => emit('update:modelValue', modelValue.with(at, { ...item, ...patch })),
  )
</script>

<!-- Rows to drag, move with the arrow keys, or remove. The fields of a slot's `item` are targets for `v-model`. -->
<template>
  <ul ref="list" class="plain-list" :aria-label="label">
    <li
      v-for="(item, at) in modelValue"
      :key="'key' in item ? String(item.key) : at"
      :class="target === at && dragged !== null && { above: at < dragged, below: at > dragged }"
      @dragover="hover($event, at)"
      @drop="move(dragged, at)"
    >
      <div class="line row gap-1 align-start">
        <AppButton
          class="tool grip"
          :icon="GripVertical"
          :label="`Move ${nameOf(item, at)}: drag, or press ↑ or ↓`"
          draggable="true"
          @dragstart="dragged = at"
          @dragend="dragged = target = null"
          @keydown.up.prevent="move(at, at - 1)"
          @keydown.down.prevent="move(at, at + 1)"
        />
        <slot :item="modelsOf(item, at)" :at="at" />
        <AppButton class="tool" :icon="X" :label="`Remove ${nameOf(item, at)}`" @click="remove(item, at)" />
      </div>
      <slot name="below" :item="modelsOf(item, at)" />
    </li>
  </ul>
</template>

<style scoped>
.line {
  padding-block: 1px;
}
.line > .grip {
  width: 18px;
  cursor: grab;
}
.line:not(:hover, :focus-within) > .tool {
  opacity: 0.3;
}
.above {
  box-shadow: 0 -2px var(--accent);
}
.below {
  box-shadow: 0 2px var(--accent);
}
</style>
