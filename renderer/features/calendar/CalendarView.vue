<script setup lang="ts">
import { Pencil, Upload } from '@lucide/vue'
import { ref, watch } from 'vue'
import { MonthGrid, MoonGlyph, useClock } from '@renderer/features/clock'
import { runCommand } from '@renderer/core/commands'
import { AppButton, InspectorPanel, ViewFrame } from '@renderer/core/ui'
import { dayOf, moonOn, moonsOf } from '@shared/world/calendar'
import DayDetails from './DayDetails.vue'
import DayEvents from './DayEvents.vue'
import CalendarEditor from './editor/CalendarEditor.vue'
import EventList from './EventList.vue'

const { calendar, now } = useClock()

const selected = ref(0)
watch(
  () => dayOf(calendar.value, now.value),
  (today) => (selected.value = today),
  { immediate: true },
)

const editing = ref(false)
watch(calendar, () => (editing.value = false))
</script>

<template>
  <ViewFrame title="Calendar">
    <template #actions>
      <AppButton :icon="Pencil" @click="editing = true">Edit calendar</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import</AppButton>
    </template>
    <div class="grow scrolls padded">
      <MonthGrid large :calendar="calendar" :selected="selected" @pick="selected = $event">
        <template #beside="{ day }">
          <span class="moons">
            <MoonGlyph
              v-for="moon in moonsOf(calendar).slice(0, 3)"
              :key="moon.id"
              :moon="moonOn(calendar, moon, day)"
            />
          </span>
        </template>
        <template #default="{ day }"><DayEvents :day="day" /></template>
      </MonthGrid>
    </div>
    <CalendarEditor v-if="editing" @close="editing = false" />
    <template #inspector>
      <InspectorPanel label="Day and events">
        <DayDetails :day="selected" />
        <EventList :day="selected" />
      </InspectorPanel>
    </template>
  </ViewFrame>
</template>

<style scoped>
.moons {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  margin-left: auto;
}
</style>
