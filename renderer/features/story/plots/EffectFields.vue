<script setup lang="ts">
import { DurationField } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, NumberField, RecordPicker, TextField } from '@renderer/core/ui'
import { ATTITUDES, type Effect } from '@shared/campaign'
import { computed } from 'vue'

const effect = defineModel<Effect>({ required: true })

const store = useCampaign()

/** Few crossings have a name, so each is known by its ends. */
const crossings = computed(() => {
  const { crossings, locations } = store.campaign
  return [...crossings.values()].map(({ id, name, fromId, toId }) => {
    const ends = [fromId, toId].map((end) => locations.get(end)?.name).join(' to ')
    return { id, name: name ? `${name} (${ends})` : ends }
  })
})
</script>

<template>
  <div class="two-columns align-start">
    <template v-if="effect.kind === 'veil'">
      <RecordPicker
        label="The Veil changes at"
        :records="store.campaign.locations"
        :model-value="effect.locationId"
        @update:model-value="effect = { ...effect, locationId: $event }"
      />
      <NumberField
        label="By how much"
        title="−3 makes the Veil thinner, and +3 thicker."
        required
        :min="-99"
        :max="99"
        :refuse="(amount) => (amount === 0 ? 'A change of 0 changes nothing.' : undefined)"
        :model-value="effect.amount"
        @update:model-value="effect = { ...effect, amount: $event ?? effect.amount }"
      />
      <DurationField
        label="For how long"
        blank="For good, or 3 days, 2h 30m…"
        :model-value="effect.duration"
        @update:model-value="
          effect = { ...effect, duration: $event, fading: effect.fading && $event !== null }
        "
      />
      <CheckField
        class="fading"
        label="Fades over that time"
        :disabled="effect.duration === null"
        :model-value="effect.fading"
        @update:model-value="effect = { ...effect, fading: $event }"
      />
    </template>
    <template v-else-if="effect.kind === 'move' || effect.kind === 'attitude'">
      <RecordPicker
        label="Spirit"
        :records="store.campaign.spirits"
        :model-value="effect.spiritId"
        @update:model-value="effect = { ...effect, spiritId: $event }"
      />
      <RecordPicker
        v-if="effect.kind === 'move'"
        label="Moves to"
        :records="store.campaign.locations"
        :model-value="effect.locationId"
        @update:model-value="effect = { ...effect, locationId: $event }"
      />
      <TextField
        v-else
        label="Becomes"
        required
        :suggestions="ATTITUDES"
        :model-value="effect.attitude"
        @update:model-value="effect = { ...effect, attitude: $event }"
      />
    </template>
    <RecordPicker
      v-else-if="effect.kind === 'crossing'"
      label="The crossing that opens"
      :placeholder="crossings.length ? undefined : 'Add one to a place in the Atlas'"
      :records="crossings"
      :model-value="effect.crossingId"
      @update:model-value="effect = { ...effect, crossingId: $event }"
    />
    <RecordPicker
      v-else
      label="The clue that comes to light"
      :placeholder="store.campaign.clues.size ? undefined : 'Write one under Clues'"
      :records="store.campaign.clues"
      :model-value="effect.clueId"
      @update:model-value="effect = { ...effect, clueId: $event }"
    />
  </div>
</template>

<style scoped>
.fading {
  align-self: end;
  min-height: var(--control);
}
</style>
