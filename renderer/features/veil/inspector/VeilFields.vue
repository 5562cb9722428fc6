<script setup lang="ts">
import { computed } from 'vue'
import { ConditionEditor } from '@renderer/features/clock'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { fieldModels, NumberField } from '@renderer/core/ui'
import type { Location, Minutes } from '@shared/campaign'
import BaseField from './BaseField.vue'
import type { PlaceProps } from '../places'

const { table, record } = defineProps<PlaceProps & { time?: Minutes }>()

const store = useCampaign()
const EFFECTS = { dark: 'thins it as night does', holy: 'bars spirits', sacred: 'draws spirits' }
const action = computed(() => `Change the Veil of ${record.name}`)
const fields = fieldModels<Pick<Location, 'base' | 'shift' | 'condition'>>(
  () => record,
  (patch) => store.edit(action.value, (draft) => draft.update(table, record.id, patch)),
)
</script>

<template>
  <div class="stack">
    <div class="row align-start">
      <BaseField v-model="fields.base" class="grow" :blank="table === 'zones' ? 'None' : 'Inherited'" />
      <NumberField
        class="shift"
        label="Shift"
        placeholder="0"
        :min="-99"
        :max="99"
        :model-value="record.shift || null"
        @update:model-value="fields.shift = $event ?? 0"
      />
    </div>
    <p class="muted small">A shift of −3 makes the Veil thinner here, and +3 thicker.</p>
    <div>
      <div v-for="(effect, flag) in EFFECTS" :key="flag" class="row">
        <RecordInput :table="table" :record="record" :name="flag" :action="action" />
        <span class="muted small">{{ effect }}</span>
      </div>
    </div>
    <ConditionEditor v-model="fields.condition" :time="time" />
  </div>
</template>

<style scoped>
.shift {
  width: 72px;
}
</style>
