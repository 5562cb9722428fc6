<script setup lang="ts">
import { computed } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { modelFields, RecordPicker, SearchField, SelectField } from '@renderer/core/ui'
import type { Being, BeingTable } from '@shared/campaign'
import { attitudeLabel, kindLabel } from '../beings'
import { distinct, type Filter } from './listing'

const { beings, table } = defineProps<{ beings: Being[]; table: BeingTable }>()
const filter = defineModel<Filter>({ required: true })
const search = defineModel<string>('search', { required: true })

const fields = modelFields(filter)
const store = useCampaign()
const systems = useSystems()

const used = computed(() => {
  const found = { kind: new Set<string>(), attitude: new Set<string>(), tag: new Set<string>() }
  for (const being of beings) {
    found.kind.add(kindLabel(being, store.rules))
    found.attitude.add(attitudeLabel(being))
    for (const tag of being.tags) found.tag.add(tag)
  }
  return found
})

const lists = computed(() => {
  const inUse = (key: 'kind' | 'attitude' | 'tag'): { value: string; label: string }[] =>
    distinct([...used.value[key], filter.value[key] ?? '']).map((value) => ({ value, label: value }))
  const sheets = [
    ...systems.value.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'none', label: 'No sheet' },
    { value: 'illegal', label: 'Illegal build' },
  ]
  const all = [
    { key: 'kind', noun: table === 'spirits' ? 'kind' : 'role', options: inUse('kind') },
    { key: 'attitude', noun: 'attitude', options: inUse('attitude') },
    { key: 'tag', noun: 'tag', options: inUse('tag') },
    { key: 'sheet', noun: 'sheet', options: sheets },
  ] as const
  return all.filter(({ options }) => options.length > 0)
})
</script>

<template>
  <div class="filters row wrap bar-padding" role="search" :aria-label="`Find ${table}`">
    <SearchField v-model="search" class="words" :label="`Search ${table}`" />
    <SelectField
      v-for="{ key, noun, options } in lists"
      :key="key"
      v-model="fields[key]"
      hide-label
      :label="`Filter by ${noun}`"
      :options="[{ value: null, label: `Any ${noun}` }, ...options]"
    />
    <RecordPicker
      v-if="store.campaign.locations.size"
      v-model="fields.locationId"
      hide-label
      label="Filter by place"
      placeholder="Anywhere"
      :records="store.campaign.locations"
    />
  </div>
</template>

<style scoped>
.filters > * {
  flex: 1 1 108px;
}
.filters > .words {
  flex: 2 1 150px;
  width: auto;
}
/* In a low window the list needs the height more. */
@media (max-height: 560px) {
  .filters {
    flex: none;
    flex-wrap: nowrap;
    overflow-x: auto;
  }
  .filters > *,
  .filters > .words {
    flex-shrink: 0;
  }
}
</style>
