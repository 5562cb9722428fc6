<script setup lang="ts">
import { sortBy } from 'es-toolkit'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { SelectField } from '@renderer/core/ui'
import { RECOGNISED, type Recognition } from '@shared/exchange/import'
import { systemsOf } from '@shared/systems'

const SURE = 0.8

const { recognition } = defineProps<{ recognition: Recognition }>()
const emit = defineEmits<{ choose: [system: string] }>()

const store = useCampaign()

const fitOf = (sureness: number): string =>
  sureness >= SURE ? ' (fits well)' : sureness >= RECOGNISED ? ' (may fit)' : ''

const options = computed(() => {
  const readers = systemsOf(store.campaign).flatMap(({ id, name }) => {
    const sureness = recognition.sureness[id]
    return sureness === undefined ? [] : { value: id, label: name + fitOf(sureness), sureness }
  })
  return sortBy(readers, [({ sureness }) => (sureness >= RECOGNISED ? -sureness : 0)])
})
</script>

<template>
  <SelectField
    label="Rule system"
    :model-value="recognition.system ?? ''"
    :options="options"
    @update:model-value="emit('choose', $event)"
  />
</template>
