<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { NumberField, SelectField } from '@renderer/core/ui'
import { METRES_IN, scaleFrom, type DistanceUnit } from '@shared/world/maps'
import type { CampaignMap } from '@shared/campaign'

/** Sets the map's scale by saying how long `units` map units really are. */
const { map, units, inline } = defineProps<{
  map: CampaignMap
  units: number
  label: string
  inline?: boolean
}>()

const UNITS = (Object.keys(METRES_IN) as DistanceUnit[]).map((value) => ({ value, label: value }))

const store = useCampaign()
const chosenUnit = ref<DistanceUnit>('km')
const unit = computed(() => map.scale?.unit ?? chosenUnit.value)
const length = computed(
  () => map.scale && Number(((units * map.scale.metresPerUnit) / METRES_IN[unit.value]).toPrecision(5)),
)

// On a map that has a scale the line was only a measurement, and a stray key must not change it.
const root = useTemplateRef('root')
onMounted(() => inline && !map.scale && root.value?.querySelector('input')?.focus())

// Zero is let pass in silence, since it is also the start of "0.5".
function set(newLength: number | null, newUnit: DistanceUnit): void {
  chosenUnit.value = newUnit
  // Clearing the length of a measured line is no reason to take the scale from the whole map.
  if (newLength === 0 || (newLength === null && inline)) return
  store.edit(`Set the scale of ${map.name}`, (draft) =>
    draft.update('maps', map.id, { scale: newLength === null ? null : scaleFrom(units, newLength, newUnit) }),
  )
}
</script>

<template>
  <div ref="root" class="row align-start" :class="{ inline }">
    <NumberField
      class="grow"
      decimals
      :label="label"
      :min="0"
      :max="1e9"
      placeholder="Not set"
      :model-value="length"
      @update:model-value="set($event, unit)"
    />
    <SelectField
      class="unit rigid"
      label="Unit"
      :hide-label="inline"
      :options="UNITS"
      :model-value="unit"
      @update:model-value="set(length, $event)"
    />
  </div>
</template>

<style scoped>
.unit {
  width: 66px;
}
.inline > .grow {
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: var(--space-2);
  white-space: nowrap;
}
.inline :deep(input) {
  width: 80px;
}
</style>
