<script setup lang="ts" generic="T extends { id: string; name: string }">
import { ChevronRight } from '@lucide/vue'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { useVirtualRows } from '@renderer/core/ui/virtual-rows'
import type { OutlineRow } from '@shared/world/maps'
import { usePanels } from '../state/panels'
import { DRAGGED_PLACE } from './dragged-place'

const {
  rows,
  rowHeight = 28,
  selected,
  onNest,
} = defineProps<{
  label: string
  rows: OutlineRow<T>[]
  rowHeight?: number
  selected?: string
  /** With this handler, a row can be dragged into another, or out of all of them. */
  onNest?: (id: string, parentId: string | null) => void
}>()
const emit = defineEmits<{ select: [id: string]; open: [byKey: boolean]; toggle: [id: string] }>()

const INDENT = 12
const DEEPEST_INDENT = 8

const panels = usePanels()
const prefix = useId()
const scroller = useTemplateRef('scroller')
const { rows: inSight, height, scrollTo } = useVirtualRows(scroller, () => rows, rowHeight)
const shown = computed(() => inSight.value.map(({ item, index, start }) => ({ ...item, index, start })))
const current = computed(() => (selected ? rows.findIndex(({ item }) => item.id === selected) : -1))
const nested = computed(() => rows.some(({ open }) => open !== null))
watch([current, scroller], ([index]) => index >= 0 && scrollTo(index), {
  flush: 'post',
})

/** With nothing selected, the arrows take up where they left off. */
let leftOff = 0
watch(current, (index) => index >= 0 && (leftOff = index), { immediate: true })

function onClick(id: string): void {
  emit('select', id)
  emit('open', false)
}

function onKey(event: KeyboardEvent): void {
  const index = current.value
  const row = rows[index]
  if (event.altKey) return
  if (row && event.key === 'Enter') emit('open', true)
  else if (row && row.open === { ArrowLeft: true, ArrowRight: false }[event.key]) emit('toggle', row.item.id)
  else {
    const parent = rows.findLastIndex(({ depth }, at) => at < index && depth < (row?.depth ?? 0))
    const resumed = leftOff < rows.length ? leftOff : 0
    const next = {
      ArrowDown: row ? index + 1 : resumed,
      ArrowUp: row ? index - 1 : resumed,
      ArrowLeft: parent,
      Home: 0,
      End: rows.length - 1,
    }[event.key]
    if (next === undefined) return
    if (rows[next]) emit('select', rows[next].item.id)
    // The arrows go on working in the list until a row is opened.
    panels.showLists()
  }
  event.preventDefault()
}

const dropTarget = ref<string | null>()
function over(event: DragEvent, id: string | null): void {
  if (!event.dataTransfer?.types.includes(DRAGGED_PLACE)) return
  event.preventDefault()
  dropTarget.value = id
}
function drop(event: DragEvent): void {
  const id = event.dataTransfer?.getData(DRAGGED_PLACE)
  if (id && dropTarget.value !== undefined && id !== dropTarget.value) onNest?.(id, dropTarget.value)
  dropTarget.value = undefined
}
</script>

<template>
  <div
    ref="scroller"
    class="tree virtual-list"
    role="tree"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="shown.some(({ index }) => index === current) ? `${prefix}-${current}` : undefined"
    @keydown="onKey"
    @dragover.self="over($event, null)"
    @dragleave.self="dropTarget = undefined"
    @dragend="dropTarget = undefined"
    @drop="drop"
  >
    <div class="virtual-rows" :style="{ height }">
      <div
        v-for="{ item, depth, open, index, start } in shown"
        :id="`${prefix}-${index}`"
        :key="index"
        class="item"
        :class="{ target: dropTarget === item.id }"
        role="treeitem"
        :aria-level="depth + 1"
        :aria-expanded="open ?? undefined"
        :aria-selected="item.id === selected"
        :draggable="!!onNest"
        :style="{
          top: `${start}px`,
          height: `${rowHeight}px`,
          paddingLeft: `${(nested ? 0 : 8) + Math.min(depth, DEEPEST_INDENT) * INDENT}px`,
        }"
        @click="onClick(item.id)"
        @dragstart="$event.dataTransfer?.setData(DRAGGED_PLACE, item.id)"
        @dragover="over($event, item.id)"
      >
        <span
          v-if="open !== null"
          class="twisty muted centred rigid"
          :class="{ open }"
          @click.stop="emit('toggle', item.id)"
        >
          <ChevronRight :size="13" />
        </span>
        <span v-else-if="nested" class="twisty centred rigid" />
        <slot :item="item" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree {
  contain: strict;
}
.virtual-rows {
  margin-bottom: var(--space-6);
}
.item {
  gap: 6px;
}
.target {
  outline: 2px dashed var(--accent);
}
.twisty {
  align-self: stretch;
  width: 18px;
  margin-right: -5px;
}
.open {
  rotate: 90deg;
}
</style>
