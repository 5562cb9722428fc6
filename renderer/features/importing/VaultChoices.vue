<script setup lang="ts">
import { computed } from 'vue'
import { SelectField } from '@renderer/core/ui'
import type { ImportSettings, PreviewedImport } from './import.worker'
import { RESOLUTIONS } from './resolutions'

const { preview } = defineProps<{ preview: PreviewedImport; choices: ImportSettings }>()
const emit = defineEmits<{ choose: [change: Partial<ImportSettings>] }>()

const vaults = computed(() => [
  { value: null, label: 'A new vault' },
  ...(preview.sync?.vaults ?? []).map((name) => ({
    value: name,
    label: name ? `${name}, imported again` : 'Single files, imported again',
  })),
])
const hasConflicts = computed(() => preview.records.some(({ conflicts }) => conflicts?.length))
</script>

<template>
  <SelectField
    v-if="vaults.length > 1"
    label="This is"
    :model-value="preview.sync?.same ?? null"
    :options="vaults"
    @update:model-value="emit('choose', { sameVault: $event })"
  />
  <SelectField
    v-if="hasConflicts"
    label="In every conflict"
    :model-value="choices.favoured ?? null"
    :options="[{ value: null, label: 'Keep all that is new' }, ...RESOLUTIONS]"
    @update:model-value="emit('choose', { favoured: $event ?? undefined, resolutions: undefined })"
  />
</template>
