<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { modelFields, NumberField, RecordPicker, SearchField, SelectField } from '@renderer/core/ui'
import type { Filters } from './filters'

const search = defineModel<string>('search', { required: true })
const filters = defineModel<Filters>('filters', { required: true })
const fields = modelFields(filters)
const emit = defineEmits<{ searching: [] }>()

const store = useCampaign()

const KINDS: { value: Filters['only']; label: string }[] = [
  { value: null, label: 'Any ground' },
  { value: 'holy', label: 'Holy ground' },
  { value: 'sacred', label: 'Place of power' },
  { value: 'dark', label: 'Dark places' },
  { value: 'changed', label: 'With Veil changes' },
]
</script>

<template>
  <div class="row wrap bar-padding">
    <SearchField v-model="search" class="search" label="Filter locations" @focusin="emit('searching')" />
    <RecordPicker
      v-model="fields.withinId"
      class="within"
      label="Within"
      hide-label
      placeholder="Within…"
      :records="store.campaign.locations"
    />
    <SelectField v-model="fields.only" label="Show" hide-label :options="KINDS" />
    <NumberField
      v-model="fields.highestDc"
      class="dc"
      label="DC at most"
      hide-label
      placeholder="DC at most"
      :min="0"
    />
    <slot />
  </div>
</template>

<style scoped>
.search {
  flex: 1 1 120px;
  max-width: 220px;
}
.within {
  flex: 1 1 90px;
  max-width: 170px;
}
.dc {
  flex: 0 0 88px;
}
</style>
