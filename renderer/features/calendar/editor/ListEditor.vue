<script setup lang="ts" generic="T extends object">
import { ArrowDown, ArrowUp, Plus, X } from '@lucide/vue'
import { AppButton, fieldModels } from '@renderer/core/ui'
import { LIMITS } from '@shared/base/limits'

const MOVES = [
  { by: -1, icon: ArrowUp, label: 'Move up' },
  { by: 1, icon: ArrowDown, label: 'Move down' },
] as const

const { fewest = 0 } = defineProps<{ noun: string; fresh: () => T; fewest?: number; ordered?: boolean }>()
const items = defineModel<T[]>({ required: true })

function set(index: number, item: T): void {
  items.value = items.value.with(index, item)
}

const fieldsAt = (index: number, item: T): T =>
  fieldModels(
    () => item,
    (patch) => set(index, { ...item, ...patch }),
  )

/** The focus goes with the entry, so that it can be moved again. */
function move(index: number, by: 1 | -1, { currentTarget }: Event): void {
  const button = currentTarget as HTMLElement
  const neighbour = button.closest('.entry')?.[by > 0 ? 'nextElementSibling' : 'previousElementSibling']
  const first = Math.min(index, index + by)
  items.value = items.value.toSpliced(first, 2, ...items.value.slice(first, first + 2).reverse())
  neighbour?.querySelector<HTMLElement>(`[aria-label="${button.ariaLabel}"]`)?.focus()
}
</script>

<!-- The slot edits an item through its `fields`, or replaces it whole with `set`. -->
<template>
  <div
    v-for="(item, index) in items"
    :key="index"
    class="entry row align-start"
    role="group"
    :aria-label="`${noun} ${index + 1}`"
  >
    <div class="fields grow row wrap align-start">
      <slot :item="item" :fields="fieldsAt(index, item)" :set="(next: T) => set(index, next)" />
    </div>
    <div class="buttons row gap-0">
      <AppButton
        v-for="{ by, icon, label } in ordered ? MOVES : []"
        :key="by"
        data-repeat
        :icon="icon"
        :label="label"
        :disabled="!items[index + by]"
        @click="move(index, by, $event)"
      />
      <AppButton
        :icon="X"
        label="Remove"
        :disabled="items.length <= fewest"
        @click="items = items.toSpliced(index, 1)"
      />
    </div>
  </div>
  <AppButton
    class="add"
    :icon="Plus"
    :disabled="items.length >= LIMITS.calendarParts"
    @click="items = [...items, fresh()]"
    >Add {{ noun.toLowerCase() }}</AppButton
  >
</template>

<style scoped>
.entry {
  --label: 20px;
}
.fields > :deep(.field) {
  flex: 1;
}
.fields > :deep(.whole) {
  flex: 0 0 7.5rem;
}
/* Both line up with the inputs, below their labels. */
.buttons,
.fields > :deep(.check) {
  min-height: var(--control);
  margin-top: var(--label);
}
/* The first entry's labels head the columns, as do those after a leap rule, which has its own. */
.entry:not(:has(.rule)) + .entry {
  --label: 0px;
}
.fields > :deep(.field > label) {
  height: var(--label);
  margin-bottom: -3px;
  overflow: hidden;
}
.add {
  flex: none;
  align-self: start;
}
</style>
