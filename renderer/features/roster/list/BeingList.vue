<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { clamp, xor } from 'es-toolkit'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { shortcutOf } from '@renderer/core/commands'
import { useSystems } from '@renderer/features/rules'
import type { Being, Id } from '@shared/campaign'
import BeingItem from './BeingItem.vue'

const HEIGHTS = { list: 48, cards: 192 }
const CARD_WIDTH = 250

const { beings, selected, layout } = defineProps<{
  label: string
  beings: Being[]
  selected: Being[]
  layout: 'list' | 'cards'
}>()
const emit = defineEmits<{ select: [ids: Id[]] }>()

const systems = useSystems()
const listId = useId()
const scroller = useTemplateRef('scroller')
const { width, height } = useElementSize(scroller)

const columns = computed(() => (layout === 'cards' ? Math.max(1, Math.floor(width.value / CARD_WIDTH)) : 1))
const rowHeight = HEIGHTS[layout]
const virtualizer = useVirtualizer(
  computed(() => ({
    count: Math.ceil(beings.length / columns.value),
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 4,
  })),
)
const drawn = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index: row, start }) => {
    const first = row * columns.value
    return beings
      .slice(first, first + columns.value)
      .map((being, column) => ({ being, start, column, index: first + column }))
  }),
)

const ids = computed(() => beings.map(({ id }) => id))
const chosen = computed(() => new Set(selected.map(({ id }) => id)))
/** Where the keyboard is. A range runs from the first selected to here. */
const activeId = ref<Id>()
const activeIndex = computed(() => (activeId.value ? ids.value.indexOf(activeId.value) : -1))

watch(
  () => selected[0]?.id,
  (id) => {
    if (id && (selected.length === 1 || !activeId.value)) activeId.value = id
  },
  { immediate: true },
)

function showActive(): void {
  if (activeIndex.value >= 0) virtualizer.value.scrollToIndex(Math.floor(activeIndex.value / columns.value))
}

watch([activeId, scroller, columns], showActive, { flush: 'post' })
// The list follows a being that its own edit moves, and not one that a search or a new order moves.
watch(
  [activeIndex, () => beings[activeIndex.value]],
  ([index, being], [oldIndex, oldBeing]) => index !== oldIndex && being !== oldBeing && showActive(),
  { flush: 'post' },
)

function toggle(id: Id): void {
  activeId.value = id
  emit('select', xor([...chosen.value], [id]))
}

function reach(index: number, extend: boolean): void {
  activeId.value = ids.value[index]
  const anchor = extend ? ids.value.indexOf(selected[0]?.id ?? '') : -1
  const from = anchor < 0 ? index : anchor
  const range = ids.value.slice(Math.min(from, index), Math.max(from, index) + 1)
  emit('select', from > index ? range.reverse() : range)
}

function onKeydown(event: KeyboardEvent): void {
  const mod = event.ctrlKey || event.metaKey
  const page = Math.floor(height.value / rowHeight) * columns.value
  const sideways = columns.value > 1 ? { ArrowLeft: -1, ArrowRight: 1 } : {}
  const steps: Record<string, number | undefined> = {
    ArrowDown: activeIndex.value < 0 ? 1 : columns.value,
    ArrowUp: -columns.value,
    PageDown: page,
    PageUp: -page,
    End: Infinity,
    Home: -Infinity,
    ...sideways,
  }
  const step = event.altKey ? undefined : steps[event.key]
  if (step !== undefined) {
    const index = clamp(activeIndex.value + step, 0, beings.length - 1)
    if (mod) activeId.value = ids.value[index]
    else reach(index, event.shiftKey)
  } else if (event.key === ' ' && activeId.value && activeIndex.value >= 0) toggle(activeId.value)
  else if (shortcutOf(event) === 'mod+a') emit('select', ids.value)
  else return
  event.preventDefault()
}
</script>

<!-- Row heights are measured once, so the parent keys this by its layout. Rows are keyed by place, so a search refills them. -->
<template>
  <div
    ref="scroller"
    class="beings virtual-list"
    :class="layout"
    role="listbox"
    aria-multiselectable="true"
    tabindex="0"
    :aria-label="label"
    :aria-activedescendant="
      drawn.some(({ index }) => index === activeIndex) ? `${listId}-${activeIndex}` : undefined
    "
    @keydown="onKeydown"
  >
    <div class="virtual-rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ being, index, start, column } in drawn"
        :key="index"
        class="slot"
        :style="{
          top: `${start}px`,
          left: `${(100 * column) / columns}%`,
          width: `${100 / columns}%`,
          height: `${rowHeight}px`,
        }"
      >
        <BeingItem
          :id="`${listId}-${index}`"
          :class="{ active: index === activeIndex }"
          :being="being"
          :systems="systems"
          :layout="layout"
          :selected="chosen.has(being.id)"
          :aria-setsize="beings.length"
          :aria-posinset="index + 1"
          @click="$event.ctrlKey || $event.metaKey ? toggle(being.id) : reach(index, $event.shiftKey)"
          @toggle="toggle(being.id)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.beings {
  scrollbar-gutter: stable;
}
.beings.cards {
  padding: 0 var(--space-2) var(--space-2) 0;
}
.beings:focus-visible .active {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.slot {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
