<script setup lang="ts">
import { ConditionEditor } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import CheckField from '@renderer/core/ui/fields/CheckField.vue'
import NumberField from '@renderer/core/ui/fields/NumberField.vue'
import type { Location, Minutes } from '@shared/campaign'
import BaseField from './BaseField.vue'
import type { PlaceProps } from '../places'

const { table, record } = defineProps<PlaceProps & { time?: Minutes }>()

const store = useCampaign()
const FLAGS = {
  dark: { label: 'Dark', effect: 'thins it as night does' },
  holy: { label: 'Holy ground', effect: 'bars spirits' },
  sacred: { label: 'Sacred ground', effect: 'draws spirits' },
}

function set(patch: Partial<Pick<Location, 'base' | 'shift' | 'condition' | keyof typeof FLAGS>>): void {
  store.edit(`Change the Veil of ${record.name}`, (draft) => draft.update(table, record.id, patch))
}
</script>

<template>
  <div class="stack">
    <div class="strength row">
      <BaseField
        class="grow"
        :blank="table === 'zones' ? 'None' : 'Inherited'"
        :model-value="record.base"
        @update:model-value="set({ base: $event })"
      />
      <NumberField
        class="shift"
        label="Shift"
        hint="Minus thins"
        placeholder="0"
        :min="-99"
        :max="99"
        :model-value="record.shift || null"
        @update:model-value="set({ shift: $event ?? 0 })"
      />
    </div>
    <div>
      <div v-for="({ label, effect }, flag) in FLAGS" :key="flag" class="row">
        <CheckField
          :label="label"
          :model-value="record[flag]"
          @update:model-value="set({ [flag]: $event })"
        />
        <span class="muted small">{{ effect }}</span>
      </div>
    </div>
    <ConditionEditor
      :time="time"
      :model-value="record.condition"
      @update:model-value="set({ condition: $event })"
    />
  </div>
</template>

<style scoped>
.strength {
  align-items: start;
}
.shift {
  width: 72px;
}
</style>
