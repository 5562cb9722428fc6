<script setup lang="ts">
import type { Clause } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import YearlyDayField from './YearlyDayField.vue'
import MoonPhaseFields from './MoonPhaseFields.vue'
import TimeField from './TimeField.vue'
import TimeOfDayField from './TimeOfDayField.vue'
import WeekdayField from './WeekdayField.vue'

const clause = defineModel<Clause>({ required: true })

/** A start moved past the end takes the end with it. */
function startAt(from: Minutes): void {
  const old = clause.value
  if (old.kind === 'between')
    clause.value = { ...old, from, to: from < old.to ? old.to : from + old.to - old.from }
}

const refuseEnd = (to: Minutes): string | undefined =>
  clause.value.kind === 'between' && to <= clause.value.from ? 'It must end after it starts.' : undefined
</script>

<template>
  <MoonPhaseFields v-if="clause.kind === 'moon'" v-model="clause" />
  <WeekdayField
    v-else-if="clause.kind === 'weekday'"
    :model-value="clause.weekdayId"
    @update:model-value="clause = { ...clause, weekdayId: $event }"
  />
  <div v-else-if="clause.kind === 'hours'" class="pair">
    <TimeOfDayField
      label="From"
      :model-value="clause.from"
      @update:model-value="clause = { ...clause, from: $event }"
    />
    <TimeOfDayField
      label="Until"
      :model-value="clause.to"
      @update:model-value="clause = { ...clause, to: $event }"
    />
  </div>
  <div v-else-if="clause.kind === 'yearly'" class="pair">
    <YearlyDayField
      label="First day"
      :model-value="clause.from"
      @update:model-value="clause = { ...clause, from: $event }"
    />
    <YearlyDayField
      label="Last day"
      :model-value="clause.to"
      @update:model-value="clause = { ...clause, to: $event }"
    />
  </div>
  <template v-else-if="clause.kind === 'between'">
    <TimeField label="From" :model-value="clause.from" @update:model-value="startAt" />
    <TimeField
      label="Until"
      :refuse="refuseEnd"
      :model-value="clause.to"
      @update:model-value="clause = { ...clause, to: $event }"
    />
  </template>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
</style>
