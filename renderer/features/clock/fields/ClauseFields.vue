<script setup lang="ts">
import { modelFields } from '@renderer/core/ui'
import type { Clause } from '@shared/world/calendar'
import type { Minutes } from '@shared/campaign'
import YearlyDayField from './YearlyDayField.vue'
import MoonPhaseFields from './MoonPhaseFields.vue'
import TimeField from './TimeField.vue'
import TimeOfDayField from './TimeOfDayField.vue'
import WeekdayField from './WeekdayField.vue'

const clause = defineModel<Clause>({ required: true })
const fields = modelFields(clause)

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
  <WeekdayField v-else-if="fields.kind === 'weekday'" v-model="fields.weekdayId" />
  <div v-else-if="fields.kind === 'hours'" class="two-columns">
    <TimeOfDayField v-model="fields.from" label="From" />
    <TimeOfDayField v-model="fields.to" label="Until" />
  </div>
  <div v-else-if="fields.kind === 'yearly'" class="two-columns">
    <YearlyDayField v-model="fields.from" label="First day" />
    <YearlyDayField v-model="fields.to" label="Last day" />
  </div>
  <template v-else-if="fields.kind === 'between'">
    <TimeField label="From" :model-value="fields.from" @update:model-value="startAt" />
    <TimeField v-model="fields.to" label="Until" :refuse="refuseEnd" />
  </template>
</template>
