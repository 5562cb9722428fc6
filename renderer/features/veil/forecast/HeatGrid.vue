<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { clamp, uniq } from 'es-toolkit'
import { computed, reactive, useId, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { withoutMarks } from '@shared/base/secrets'
import { formatTime, type Span } from '@shared/world/calendar'
import { veilColour, veilTextColour, type Forecast } from '@shared/world/veil'
import { columnGroups } from './column-groups'
import ColumnHead from './ColumnHead.vue'
import { routeToPreview } from './links'

const { forecast } = defineProps<{ forecast: Forecast }>()

const [NAMES, ROW, NARROWEST, WIDEST] = [216, 26, 24, 72]

const store = useCampaign()
const router = useRouter()
const { calendar } = useClock()
const id = useId()
const scroller = useTemplateRef('scroller')
const { width } = useElementSize(scroller)

/** Days have a line of moons too. */
const head = computed(() => (forecast.by === 'day' ? 58 : 40))
const outlooks = computed(() => [...forecast.outlooks])
const groupOfColumn = computed(() => columnGroups(calendar.value, forecast))
const cellWidth = computed(() =>
  clamp(Math.floor((width.value - NAMES - 16) / forecast.columns.length), NARROWEST, WIDEST),
)

const getScrollElement = (): HTMLElement | null => scroller.value
const down = useVirtualizer(
  computed(() => ({
    count: outlooks.value.length,
    getScrollElement,
    estimateSize: () => ROW,
    paddingStart: head.value,
    scrollPaddingStart: head.value,
    overscan: 3,
  })),
)
const across = useVirtualizer(
  computed(() => ({
    horizontal: true,
    count: forecast.columns.length,
    getScrollElement,
    estimateSize: () => cellWidth.value,
    paddingStart: NAMES,
    scrollPaddingStart: NAMES,
    overscan: 3,
  })),
)
watch(cellWidth, () => across.value.measure())

const columns = computed(() =>
  across.value.getVirtualItems().map(({ index, start, size }) => ({
    index,
    span: forecast.columns[index] as Span,
    box: { left: `${start}px`, width: `${size}px` },
  })),
)
const rows = computed(() =>
  down.value.getVirtualItems().map(({ index: row, start }) => {
    const [locationId = '', outlook] = outlooks.value[row] ?? []
    const cells = columns.value.map(({ index: column, box }) => {
      const dc = outlook?.lows[column] ?? 0
      return { column, dc, style: { ...box, background: veilColour(dc), color: veilTextColour(dc) } }
    })
    return { row, top: `${start}px`, name: store.campaign.locations.get(locationId)?.name, cells }
  }),
)
/** Each date or month stays in sight for as long as any of its columns does. */
const groups = computed(() =>
  uniq(columns.value.map(({ index }) => groupOfColumn.value[index])).flatMap((group) =>
    group
      ? {
          ...group,
          box: {
            left: `${NAMES + group.first * cellWidth.value}px`,
            width: `${group.count * cellWidth.value}px`,
          },
        }
      : [],
  ),
)

const cursor = reactive({ row: 0, column: 0 })
const cursorShown = computed(
  () =>
    rows.value.some(({ row }) => row === cursor.row) &&
    columns.value.some(({ index }) => index === cursor.column),
)

const lowAt = (row: number, column: number): number => outlooks.value[row]?.[1].lowsAt[column] ?? 0

function open(row: number, column: number): void {
  const locationId = outlooks.value[row]?.[0]
  if (locationId && forecast.columns[column])
    router.push(routeToPreview(locationId, lowAt(row, column))).catch(showError)
}

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
}

function moveCursor(event: KeyboardEvent): void {
  const move = MOVES[event.key]
  if (!move) return
  event.preventDefault()
  cursor.row = clamp(cursor.row + move[0], 0, outlooks.value.length - 1)
  cursor.column = clamp(cursor.column + move[1], 0, forecast.columns.length - 1)
  down.value.scrollToIndex(cursor.row)
  across.value.scrollToIndex(cursor.column)
}

/** A tooltip is worded only for the cell that is pointed at. */
function explain({ target }: Event, row: number, column: number): void {
  ;(target as HTMLElement).title = `Lowest from ${formatTime(calendar.value, lowAt(row, column))}`
}
</script>

<template>
  <div
    ref="scroller"
    class="grid"
    role="grid"
    tabindex="0"
    aria-label="Forecast"
    :aria-rowcount="outlooks.length + 1"
    :aria-colcount="forecast.columns.length + 1"
    :aria-activedescendant="cursorShown ? id : undefined"
    :style="{ '--names': `${NAMES}px`, '--row': `${ROW}px`, '--head': `${head}px` }"
    @keydown="moveCursor"
    @keydown.enter="open(cursor.row, cursor.column)"
  >
    <div class="sheet" :style="{ width: `${across.getTotalSize()}px`, height: `${down.getTotalSize()}px` }">
      <div class="head muted small" role="row" aria-rowindex="1">
        <div class="name" role="columnheader" aria-colindex="1"><span class="sr-only">Location</span></div>
        <div v-for="group in groups" :key="group.first" class="group" :style="group.box" aria-hidden="true">
          <span>{{ group.label }}</span>
        </div>
        <ColumnHead
          v-for="{ index, span, box } in columns"
          :key="index"
          class="cell"
          :span="span"
          :by="forecast.by"
          :aria-colindex="index + 2"
          :style="box"
        />
      </div>
      <div
        v-for="{ row, top, name, cells } in rows"
        :key="row"
        class="line"
        role="row"
        :aria-rowindex="row + 2"
        :style="{ top }"
      >
        <div class="name serif truncate" role="rowheader" aria-colindex="1" :title="withoutMarks(name ?? '')">
          <TintedText :text="name ?? ''" />
        </div>
        <div
          v-for="{ column, dc, style } in cells"
          :id="row === cursor.row && column === cursor.column ? id : undefined"
          :key="column"
          class="cell"
          role="gridcell"
          :aria-colindex="column + 2"
          :style="style"
          @click="open(row, column)"
          @pointerenter="explain($event, row, column)"
        >
          {{ dc }}
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped src="./heat-grid.css"></style>
