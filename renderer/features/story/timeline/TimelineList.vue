<script setup lang="ts">
import { ChevronDown, ChevronRight, Clock } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { counted } from '@shared/base/text'
import type { CalendarEvent } from '@shared/campaign'
import type { TimelineRow } from '@shared/story/timeline'
import { formatClock, formatDate } from '@shared/world/calendar'
import EntryMark from './EntryMark.vue'
import { KINDS } from './kinds'
import { placesOfCrowd } from './summary'
import TimelineMark from './TimelineMark.vue'

/** A row's height until it has been measured. */
const USUAL_ROW = 80

const { rows } = defineProps<{
  rows: TimelineRow[]
  /** The key of the row that is picked out. */
  chosen?: string
}>()
/** The key of a row to keep in the middle while those around it are measured, until the reader moves away. */
const centred = defineModel<string | null>('centred', { required: true })
const emit = defineEmits<{ edit: [event: CalendarEvent]; toggle: [crowdKey: string] }>()

const store = useCampaign()
const calendar = computed(() => store.campaign.settings.calendar)
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => {
    const keys = rows.map(({ key }) => key)
    return {
      count: keys.length,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => keys[index] ?? index,
      estimateSize: () => USUAL_ROW,
      overscan: 4,
      paddingStart: 16,
      paddingEnd: 40,
    }
  }),
)
const inSight = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows[index]
    return row ? { row, index, start } : []
  }),
)
const height = computed(() => virtualizer.value.getTotalSize())
const centredIndex = computed(() => rows.findIndex(({ key }) => key === centred.value))

watch(
  [centredIndex, height, scroller],
  ([index]) => index >= 0 && virtualizer.value.scrollToIndex(index, { align: 'center' }),
  { flush: 'post' },
)

const measure = (element: unknown): void =>
  virtualizer.value.measureElement(element instanceof Element ? element : null)
</script>

<template>
  <div
    ref="scroller"
    class="virtual-list"
    role="region"
    aria-label="Timeline"
    tabindex="0"
    @wheel.passive="centred = null"
    @pointerdown="centred = null"
    @keydown="centred = null"
  >
    <ol class="rows plain-list" :style="{ height: `${height}px` }">
      <li
        v-for="{ row, index, start } in inSight"
        :key="row.key"
        :ref="measure"
        :class="{ chosen: row.key === chosen }"
        :data-index="index"
        :style="{ top: `${start}px` }"
        :aria-setsize="rows.length"
        :aria-posinset="index + 1"
      >
        <EntryMark v-if="row.kind === 'entry'" :entry="row.entry" @edit="emit('edit', $event)" />
        <TimelineMark
          v-else-if="row.kind === 'crowd'"
          :date="formatDate(calendar, row.at)"
          time="onwards"
          :icon="KINDS.sighting.icon"
        >
          <button
            type="button"
            class="row gap-1 serif title-sm"
            :aria-expanded="row.open"
            @click="emit('toggle', row.key)"
          >
            {{ counted(row.entries.length, 'sighting') }}
            <component :is="row.open ? ChevronDown : ChevronRight" :size="15" class="muted" />
          </button>
          <p class="muted small"><TintedText :text="placesOfCrowd(store.campaign, row.entries)" /></p>
        </TimelineMark>
        <TimelineMark v-else-if="row.kind === 'gap'" broken>
          <p class="muted serif text-lg">
            <i>{{ counted(row.years, 'year') }} later</i>
          </p>
        </TimelineMark>
        <TimelineMark
          v-else
          class="now"
          :date="formatDate(calendar, row.at)"
          :time="formatClock(calendar, row.at)"
          :icon="Clock"
        >
          <p class="rule row eyebrow text-accent">Now</p>
        </TimelineMark>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
  max-width: 920px;
  margin-inline: auto;
}
li {
  position: absolute;
  inset-inline: var(--space-4);
  padding-right: var(--space-3);
  border-radius: var(--radius-lg);
}
.chosen {
  background: var(--hover);
}
.now {
  --tone: var(--accent);
  min-height: 56px;
  color: var(--accent);
}
.now :deep(.medallion) {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.rule {
  height: 26px;
}
.rule::after {
  flex: 1;
  border-top: 1px solid;
  content: '';
}
</style>
