<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { ref, watch } from 'vue'
import { MonthGrid, MoonGlyph, useClock } from '@renderer/features/clock'
import { AppButton, InspectorPanel } from '@renderer/core/ui'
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
  <div class="page side-by-side">
    <div class="sheet grow scrolls padded">
      <AppButton class="edit" :icon="Pencil" @click="editing = true">Edit calendar</AppButton>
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
    <InspectorPanel label="Day and events">
      <DayDetails :day="selected" />
      <EventList :day="selected" />
    </InspectorPanel>
    <CalendarEditor v-if="editing" @close="editing = false" />
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  container-type: inline-size;
}
.edit {
  position: absolute;
  right: var(--space-4);
}
.moons {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  margin-left: auto;
}
@container (width < 470px) {
  .edit {
    position: static;
    margin-bottom: var(--space-2);
  }
}
</style>
