<script setup lang="ts">
import { ConditionEditor, DurationField, TimeField, todaysParts, useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { NumberField, RecordPicker, SelectField } from '@renderer/core/ui'
import type { Id, Minutes, Trigger } from '@shared/campaign'
import { DAY, type Condition } from '@shared/world/calendar'
import { readLocation } from '@shared/world/veil'

const { from, locationId } = defineProps<{
  /** When the step begins to wait. */
  from: Minutes
  /** Where the step happens. */
  locationId: Id | null
  first: boolean
}>()
const trigger = defineModel<Trigger>({ required: true })

const store = useCampaign()
const { calendar, now } = useClock()

const kinds = (first: boolean): { value: Trigger['kind']; label: string }[] => [
  { value: 'after', label: first ? 'A time after the plot begins' : 'A time after the last step' },
  { value: 'date', label: 'On a date' },
  { value: 'condition', label: 'When the calendar is right' },
  { value: 'veil', label: 'When the Veil falls to a DC' },
  { value: 'manifestation', label: 'When its owner next manifests' },
]

function fresh(kind: Trigger['kind']): Trigger {
  if (kind === 'after') return { kind, minutes: 7 * DAY }
  if (kind === 'date') return { kind, at: Math.max(from, now.value) + 7 * DAY }
  if (kind === 'manifestation') return { kind }
  if (kind === 'veil') {
    const dc = locationId ? readLocation(store.campaign, locationId).value - 1 : 10
    return { kind, locationId, dc: Math.min(99, Math.max(0, dc)) }
  }
  const { moonId } = todaysParts(calendar.value, now.value)
  return { kind, condition: moonId ? { kind: 'moon', moonId, phase: 'new' } : { kind: 'night' } }
}

/** A step with no condition left has nothing to wait for but time. */
const waitFor = (condition: Condition | null): Trigger =>
  condition ? { kind: 'condition', condition } : fresh('after')
</script>

<template>
  <div class="two-columns align-start">
    <SelectField
      label="Happens"
      :options="kinds(first)"
      :model-value="trigger.kind"
      @update:model-value="trigger = fresh($event)"
    />
    <DurationField
      v-if="trigger.kind === 'after'"
      label="How long after"
      :from="from"
      :model-value="trigger.minutes"
      @update:model-value="trigger = { kind: 'after', minutes: $event }"
    />
    <TimeField
      v-else-if="trigger.kind === 'date'"
      label="Date"
      :model-value="trigger.at"
      @update:model-value="trigger = { kind: 'date', at: $event }"
    />
    <ConditionEditor
      v-else-if="trigger.kind === 'condition'"
      label="Condition"
      :model-value="trigger.condition"
      @update:model-value="trigger = waitFor($event)"
    />
    <div v-else-if="trigger.kind === 'veil'" class="row align-start">
      <RecordPicker
        class="grow"
        label="The Veil at"
        :records="store.campaign.locations"
        :model-value="trigger.locationId"
        @update:model-value="trigger = { ...trigger, locationId: $event }"
      />
      <NumberField
        class="dc"
        label="DC"
        required
        :min="0"
        :max="99"
        :model-value="trigger.dc"
        @update:model-value="trigger = { ...trigger, dc: $event ?? trigger.dc }"
      />
    </div>
  </div>
</template>

<style scoped>
.dc {
  width: 64px;
}
</style>
