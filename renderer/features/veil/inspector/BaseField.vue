<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { NumberField, SelectField } from '@renderer/core/ui'
import { ACTIVITIES, type Activity, type VeilBase } from '@shared/campaign'
import { baseDc } from '@shared/world/veil'

const { label = 'Base', blank = 'Inherited' } = defineProps<{
  label?: string
  /** What no base is called; null if one is required. */
  blank?: string | null
  hideLabel?: boolean
  look?: 'quiet'
}>()
const model = defineModel<VeilBase | null>({ required: true })

const store = useCampaign()

type Choice = Activity | 'dc' | null
const options = computed<{ value: Choice; label: string }[]>(() => [
  ...(blank === null ? [] : [{ value: null, label: blank }]),
  ...ACTIVITIES.map((value) => ({ value, label: `${upperFirst(value)} (${baseDc(value, store.rules)})` })),
  { value: 'dc', label: 'Own DC' },
])

function choose(choice: Choice): void {
  model.value = choice === 'dc' ? baseDc(model.value ?? store.campaign.settings.base, store.rules) : choice
}
</script>

<template>
  <div class="row align-start gap-1">
    <SelectField
      class="grow"
      :label="label"
      :hide-label="hideLabel"
      :look="look"
      :options="options"
      :model-value="typeof model === 'number' ? 'dc' : model"
      @update:model-value="choose"
    />
    <NumberField
      v-if="typeof model === 'number'"
      class="dc rigid"
      :label="hideLabel ? `${label}: DC` : 'DC'"
      :hide-label="hideLabel"
      :look="look"
      required
      :min="0"
      :max="99"
      :model-value="model"
      @update:model-value="model = $event ?? model"
    />
  </div>
</template>

<style scoped>
.dc {
  width: 44px;
}
</style>
