<script setup lang="ts">
import { ref } from 'vue'
import { useForm } from '@renderer/core/ui/fields/form'
import { SegmentedControl } from '@renderer/core/ui'
import type { CustomCalendar } from '@shared/world/calendar'
import Daylight from './parts/DaylightPart.vue'
import Equinoxes from './parts/EquinoxesPart.vue'
import Eras from './parts/ErasPart.vue'
import Festivals from './parts/FestivalsPart.vue'
import Months from './parts/MonthsPart.vue'
import Moons from './parts/MoonsPart.vue'
import Weeks from './parts/WeeksPart.vue'

const calendar = defineModel<CustomCalendar>({ required: true })

const PARTS = { Months, Weeks, Festivals, Eras, Moons, Daylight, Equinoxes }
const OPTIONS = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((value) => ({ value, label: value }))

const part = ref<keyof typeof PARTS>('Months')
const form = useForm()

/** A part is not left with a wrong field, which would be out of sight. */
function guard(event: Event): void {
  if (!form?.accepts()) event.preventDefault()
}
</script>

<template>
  <SegmentedControl
    v-model="part"
    class="self-start"
    label="Part of the calendar"
    :options="OPTIONS"
    @click="guard"
  />
  <div :key="part" class="part stack scrolls"><component :is="PARTS[part]" v-model="calendar" /></div>
</template>

<style scoped>
.part {
  height: 430px;
  margin: -2px;
  padding: 2px;
}
</style>
