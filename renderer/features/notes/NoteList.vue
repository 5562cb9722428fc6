<script setup lang="ts">
import { Eye, Moon } from '@lucide/vue'
import { clamp } from 'es-toolkit'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { useVirtualRows } from '@renderer/core/ui/virtual-rows'
import type { Id, Note } from '@shared/campaign'
import { bareWords } from '@shared/world/prose'

const ROW = 52
const OPENING = 200

const { notes, selectedId } = defineProps<{ notes: Note[]; selectedId: Id }>()
const emit = defineEmits<{ select: [id: Id]; open: []; discard: [] }>()

const store = useCampaign()
const listId = useId()
const scroller = useTemplateRef('scroller')
const { rows, height, scrollTo } = useVirtualRows(scroller, () => notes, ROW)
const selectedIndex = computed(() => notes.findIndex(({ id }) => id === selectedId))

watch([selectedIndex, scroller], () => selectedIndex.value >= 0 && scrollTo(selectedIndex.value), {
  flush: 'post',
})

function step(by: number): void {
  const note = notes[clamp(selectedIndex.value + by, 0, notes.length - 1)]
  if (note) emit('select', note.id)
}

const opening = (note: Note): string => bareWords(note.notes.slice(0, OPENING), store.links().names)
</script>

<template>
  <div
    ref="scroller"
    class="list virtual-list"
    role="listbox"
    aria-label="All notes"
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
        v-for="{ item: note, index, start } in rows"
        :id="`${listId}-${index}`"
        :key="note.id"
        class="item"
        role="option"
        :style="{ top: `${start}px`, height: `${ROW - 2}px` }"
        :aria-selected="note.id === selectedId"
        :aria-setsize="notes.length"
        :aria-posinset="index + 1"
        @click="emit('select', note.id)"
      >
        <div class="grow">
          <p class="name serif truncate text-lg">{{ note.name }}</p>
          <p class="muted small truncate" aria-hidden="true">{{ opening(note) }}</p>
        </div>
        <Moon
          v-if="note.tonight"
          :size="13"
          class="muted"
          role="img"
          aria-label="Tonight"
          aria-hidden="false"
        />
        <Eye
          v-if="note.revealed"
          :size="13"
          class="muted"
          role="img"
          aria-label="Revealed"
          aria-hidden="false"
        />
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
