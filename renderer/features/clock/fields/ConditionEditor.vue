<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { AppButton, SelectField } from '@renderer/core/ui'
import { clausesOf, conditionOf, DAY, holds, HOUR, type Clause, type Condition } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import ClauseFields from './ClauseFields.vue'
import { todaysParts } from '../todays-parts'
import { useClock } from '../useClock'

/** `time` is the one being previewed, if that is not the clock's. */
const { label = 'Applies', time = undefined } = defineProps<{ label?: string; time?: Minutes }>()
const model = defineModel<Condition | null>({ required: true })

const { calendar, now } = useClock()
const clauses = computed(() => clausesOf(model.value))

const status = computed(() => {
  const at = time ?? now.value
  const when = at === now.value ? 'now' : 'at the previewed time'
  return `${holds(calendar.value, model.value, at) ? 'In force' : 'Not in force'} ${when}`
})

const KINDS: { value: Clause['kind'] | null; label: string }[] = [
  { value: null, label: 'Always' },
  { value: 'night', label: 'Only at night' },
  { value: 'day', label: 'Only by day' },
  { value: 'moon', label: 'Only at a phase of the moon' },
  { value: 'hours', label: 'Only between hours' },
  { value: 'weekday', label: 'Only on a weekday' },
  { value: 'yearly', label: 'Only in part of each year' },
  { value: 'between', label: 'Only between dates' },
]

function fresh(kind: Clause['kind']): Clause {
  const { day, weekdayId, moonId } = todaysParts(calendar.value, now.value)
  if (kind === 'moon') return { kind, moonId, phase: 'full' }
  if (kind === 'hours') return { kind, from: 22 * HOUR, to: 2 * HOUR }
  if (kind === 'weekday') return { kind, weekdayId }
  if (kind === 'yearly') return { kind, from: day, to: day }
  if (kind === 'between') return { kind, from: now.value, to: now.value + DAY }
  return { kind }
}

function replace(index: number, clause: Clause | null): void {
  model.value = conditionOf(clauses.value.toSpliced(index, 1, ...(clause ? [clause] : [])))
}
</script>

<template>
  <div class="stack">
    <template v-for="(clause, index) in clauses.length ? clauses : [null]" :key="index">
      <div class="row align-end">
        <SelectField
          class="grow"
          :label="index ? 'And' : label"
          :options="clauses.length > 1 ? KINDS.slice(1) : KINDS"
          :model-value="clause?.kind ?? null"
          @update:model-value="replace(index, $event && fresh($event))"
        />
        <AppButton
          v-if="clauses.length > 1"
          :icon="X"
          label="Remove this condition"
          @click="replace(index, null)"
        />
      </div>
      <ClauseFields v-if="clause" :model-value="clause" @update:model-value="replace(index, $event)" />
    </template>
    <div v-if="model" class="row">
      <span class="muted small grow">{{ status }}</span>
      <AppButton
        variant="ghost"
        :icon="Plus"
        @click="
          replace(clauses.length, fresh(clauses.some(({ kind }) => kind === 'moon') ? 'night' : 'moon'))
        "
      >
        Add a condition
      </AppButton>
    </div>
  </div>
</template>
