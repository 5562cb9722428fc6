<script setup lang="ts" generic="T extends { moonId: Id; phase: Phase }">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { modelFields, SelectField } from '@renderer/core/ui'
import { moonsOf, PHASES, type Phase } from '@shared/world/calendar'
import type { Id } from '@shared/campaign'
import { useClock } from '../useClock'

const model = defineModel<T>({ required: true })
const fields = modelFields(model)

const { calendar } = useClock()
const moons = computed(() => moonsOf(calendar.value).map(({ id, name }) => ({ value: id, label: name })))
const phases = PHASES.map((value) => ({ value, label: upperFirst(value) }))
</script>

<template>
  <div class="row">
    <SelectField
      v-model="fields.phase"
      class="grow"
      label="Phase"
      :options="phases"
      :hint="moons.length ? undefined : 'This calendar has no moon.'"
    />
    <SelectField
      v-if="moons.some(({ value }) => value !== model.moonId)"
      v-model="fields.moonId"
      class="grow"
      label="Moon"
      :options="moons"
    />
  </div>
</template>
