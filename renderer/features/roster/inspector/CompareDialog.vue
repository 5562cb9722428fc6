<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { BeingStatblock } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, CheckField } from '@renderer/core/ui'
import { DETAILS, type Spirit } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { convertedSheet } from '../edits'
import { useBeingEdits } from './useBeingEdits'

const COLUMN_WIDTH = 350

const { spirit } = defineProps<{ spirit: Spirit }>()
const open = defineModel<boolean>('open', { required: true })

const store = useCampaign()
const inUse = useSystems()
const { setSheet } = useBeingEdits(() => spirit)
const everySystem = ref(inUse.value.length === 1)

const systems = computed(() => (everySystem.value ? systemsOf(store.rules) : inUse.value))

/** A spirit's story is the same in every system, and would only push the figures apart. */
const bare = computed(() => ({
  ...spirit,
  ...Object.fromEntries(DETAILS.spirits.map(({ key, schema }) => [key, schema.parse(undefined)])),
  notes: '',
  secrets: '',
}))

const keep = (system: RuleSystem): void =>
  setSheet(`Convert to ${system.name}`, system, () => convertedSheet(spirit, system, store.rules))
</script>

<template>
  <AppDialog
    v-model:open="open"
    :title="`${spirit.name}, side by side`"
    :width="COLUMN_WIDTH * Math.max(2, systems.length)"
  >
    <CheckField
      v-if="inUse.length < systemsOf(store.rules).length"
      v-model="everySystem"
      label="Include the systems that this campaign does not use"
    />
    <div class="columns">
      <div v-for="system in systems" :key="system.id" class="stack">
        <BeingStatblock :being="bare" :system="system" />
        <AppButton
          v-if="!spirit.sheets[system.id] && inUse.includes(system)"
          :icon="Plus"
          @click="keep(system)"
        >
          Keep this {{ system.name }} sheet
        </AppButton>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: var(--space-3);
}
</style>
