<script setup lang="ts">
import { modelFields, NumberField, TextField } from '@renderer/core/ui'
import { isTimeZone, type EarthCalendar } from '@shared/world/calendar'

const calendar = defineModel<EarthCalendar>({ required: true })
const fields = modelFields(calendar)

const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')]
</script>

<template>
  <p class="muted">
    The Gregorian calendar under the real sky of one place: sunrise and sunset, the moon, equinoxes, the
    eclipses seen from there, and Good Friday. You set the date in the next step.
  </p>
  <div class="place">
    <NumberField
      label="Latitude"
      hint="Degrees north; south is negative."
      required
      decimals
      :min="-90"
      :max="90"
      :model-value="calendar.latitude"
      @update:model-value="$event === null || (fields.latitude = $event)"
    />
    <NumberField
      label="Longitude"
      hint="Degrees east; west is negative."
      required
      decimals
      :min="-180"
      :max="180"
      :model-value="calendar.longitude"
      @update:model-value="$event === null || (fields.longitude = $event)"
    />
    <TextField
      v-model="fields.timeZone"
      label="Time zone"
      :suggestions="TIME_ZONES"
      :check="(text) => (isTimeZone(text) ? undefined : 'Choose one such as Europe/London.')"
    />
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-3);
}
</style>
