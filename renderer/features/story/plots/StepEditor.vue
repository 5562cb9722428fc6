<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { TimeField } from '@renderer/features/clock'
import { justMade } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, fieldModels, NameField, RecordPicker, TextField } from '@renderer/core/ui'
import type { Minutes, Plot, PlotStep } from '@shared/campaign'
import EffectList from './EffectList.vue'
import TriggerFields from './TriggerFields.vue'

const { plot, step } = defineProps<{
  plot: Plot
  step: PlotStep
  /** When it begins to wait. */
  from: Minutes
  first: boolean
}>()
const emit = defineEmits<{ done: [] }>()

const store = useCampaign()
const root = useTemplateRef('root')
const fields = fieldModels(
  () => step,
  (patch) => store.edit('Edit a step', (draft) => draft.update('plotSteps', step.id, patch)),
)
const spirit = computed(() =>
  plot.owner?.table === 'spirits' ? store.campaign.spirits.get(plot.owner.id) : undefined,
)
const placeId = computed(() => step.locationId ?? spirit.value?.locationId ?? null)

onMounted(() => {
  if (justMade.value !== step.id) return
  root.value?.querySelector('input')?.select()
  justMade.value = null
})
</script>

<!-- Of a step that is over, only the telling can change. -->
<template>
  <div ref="root" class="card stack gap-3 padded-evenly">
    <div class="two-columns align-start">
      <NameField v-model="fields.name" label="Step" />
      <RecordPicker v-model="fields.locationId" label="Where" :records="store.campaign.locations" />
    </div>
    <TextField v-model="fields.words" label="What happens" multiline />
    <TextField v-model="fields.omen" label="Omen" placeholder="What the party might notice" multiline />
    <template v-if="!step.outcome">
      <TriggerFields v-model="fields.trigger" :from="from" :location-id="placeId" :first="first" />
      <div v-if="step.notBefore !== null" class="two-columns">
        <TimeField v-model="fields.notBefore" label="Delayed until" optional />
      </div>
      <EffectList v-model="fields.effects" :location-id="placeId" :spirit-id="spirit?.id ?? null" />
    </template>
    <AppButton class="done" @click="emit('done')">Done</AppButton>
  </div>
</template>

<style scoped>
.done {
  align-self: end;
}
</style>
