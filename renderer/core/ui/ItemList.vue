<script setup lang="ts" generic="Item extends { id: string; name: string }">
import { clamp } from 'es-toolkit'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { withoutMarks } from '@shared/base/secrets'
import { useVirtualRows } from './virtual-rows'
import TintedText from './TintedText.vue'

const ROW = 52

const { items, selectedId } = defineProps<{
  label: string
  items: Item[]
  selectedId: string
  /** The line under an item's name. */
  detail: (item: Item) => string
}>()
const emit = defineEmits<{ select: [id: string]; open: []; discard: [] }>()

const listId = useId()
const scroller = useTemplateRef('scroller')
const { rows, height, scrollTo } = useVirtualRows(scroller, () => items, ROW)
const selectedIndex = computed(() => items.findIndex(({ id }) => id === selectedId))

watch([selectedIndex, scroller], () => selectedIndex.value >= 0 && scrollTo(selectedIndex.value), {
  flush: 'post',
})

function step(by: number): void {
  const item = items[clamp(selectedIndex.value + by, 0, items.length - 1)]
  if (item) emit('select', item.id)
}
</script>

<!-- A list of any length, of which one item is open beside it. The slot marks an item with icons. -->
<template>
  <div
    ref="scroller"
    class="list virtual-list"
    role="listbox"
    :aria-label="label"
    tabindex="0"
    :aria-activedescendant="
      rows.some(({ index }) => index === selectedIndex) ? `${listId}-${selectedIndex}` : undefined
    "
    @keydown.down.exact.prevent="step(1)"
    @keydown.up.exact.prevent="step(-1)"
    @keydown.page-down.prevent="step(10)"
    @keydown.page-up.prevent="step(-10)"
    @keydown.home.prevent="step(-Infinity)"
    @keydown.end.prevent="step(Infinity)"
    @keydown.enter.prevent="emit('open')"
    @keydown.delete.prevent="emit('discard')"
  >
    <div class="virtual-rows" :style="{ height }">
      <div
        v-for="{ item, index, start } in rows"
        :id="`${listId}-${index}`"
        :key="item.id"
        class="item"
        role="option"
        :style="{ top: `${start}px`, height: `${ROW - 2}px` }"
        :aria-selected="item.id === selectedId"
        :aria-setsize="items.length"
        :aria-posinset="index + 1"
        @click="emit('select', item.id)"
      >
        <div class="grow">
          <p class="name serif truncate text-lg"><TintedText :text="item.name" /></p>
          <p class="muted small truncate" aria-hidden="true">{{ withoutMarks(detail(item)) }}</p>
        </div>
        <slot :item="item" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  padding: 0 var(--space-2);
}
.name {
  font-weight: 500;
  line-height: 1.3;
}
</style>
