<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import NumberField from '@renderer/core/ui/fields/NumberField.vue'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import SearchField from '@renderer/core/ui/fields/SearchField.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import type { Filters } from './filters'

const search = defineModel<string>('search', { required: true })
const filters = defineModel<Filters>('filters', { required: true })
const emit = defineEmits<{ searching: [] }>()

const store = useCampaign()

const KINDS: { value: Filters['only']; label: string }[] = [
  { value: null, label: 'Any ground' },
  { value: 'holy', label: 'Holy ground' },
  { value: 'sacred', label: 'Sacred ground' },
  { value: 'dark', label: 'Dark places' },
  { value: 'changed', label: 'With Veil changes' },
]

function set(patch: Partial<Filters>): void {
  filters.value = { ...filters.value, ...patch }
}
</script>

<template>
  <div class="filters row wrap">
    <SearchField v-model="search" class="search" label="Filter locations" @focusin="emit('searching')" />
    <RecordPicker
      class="within"
      label="Within"
      hide-label
      placeholder="Within…"
      :records="store.campaign.locations"
      :model-value="filters.withinId"
      @update:model-value="set({ withinId: $event })"
    />
    <SelectField
      label="Show"
      hide-label
      :options="KINDS"
      :model-value="filters.only"
      @update:model-value="set({ only: $event })"
    />
    <NumberField
      class="dc"
      label="DC at most"
      hide-label
      placeholder="DC at most"
      :min="0"
      :model-value="filters.highestDc"
      @update:model-value="set({ highestDc: $event })"
    />
    <slot />
  </div>
</template>

<style scoped>
.filters {
  padding: var(--space-2) var(--space-4);
}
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
