<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { fieldModels, NumberField, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Id, Location } from '@shared/campaign'
import { describeReading, type Reading } from '@shared/world/veil'
import BaseField from '../inspector/BaseField.vue'
import DcBadge from '../DcBadge.vue'
import { parentName } from './filters'

const { id, reading } = defineProps<{ id: Id; reading: Reading; selected: boolean }>()
const emit = defineEmits<{ select: [id: Id] }>()

const store = useCampaign()
const location = computed(() => store.campaign.locations.get(id) as Location)
const why = computed(() => describeReading(reading))
const fields = fieldModels(
  () => location.value,
  (patch) =>
    store.edit(`Change the Veil of ${location.value.name}`, (draft) => draft.update('locations', id, patch)),
)

function focusRow({ currentTarget }: Event, way: 'nextElementSibling' | 'previousElementSibling'): void {
  const next = (currentTarget as Element).closest('[role=row]')?.[way]?.querySelector('button')
  next?.focus()
  next?.click()
}
</script>

<template>
  <div class="line" :class="{ selected }" role="row">
    <div class="name" role="rowheader">
      <button
        type="button"
        class="block serif text-lg truncate"
        :title="withoutMarks(location.name)"
        :aria-current="selected"
        @click="emit('select', id)"
        @keydown.down.prevent="focusRow($event, 'nextElementSibling')"
        @keydown.up.prevent="focusRow($event, 'previousElementSibling')"
      >
        <TintedText :text="location.name" />
      </button>
    </div>
    <div class="parent muted truncate" role="cell">
      <TintedText :text="parentName(store.campaign, location)" />
    </div>
    <div class="dc" role="cell"><DcBadge :reading="reading" /></div>
    <div class="why muted truncate" role="cell" :title="withoutMarks(why)" @click="emit('select', id)">
      <span v-if="reading.holy" class="chip">Holy ground</span>
      <span v-if="reading.sacred" class="chip">Place of power</span>
      {{ withoutMarks(why) }}
    </div>
    <div class="base" role="cell">
      <BaseField v-model="fields.base" label="Own base" hide-label look="quiet" />
    </div>
    <div class="shift" role="cell">
      <NumberField
        label="Own shift"
        hide-label
        look="quiet"
        placeholder="0"
        :min="-99"
        :max="99"
        :model-value="location.shift || null"
        @update:model-value="fields.shift = $event ?? 0"
      />
    </div>
  </div>
</template>

<style scoped>
.line:hover {
  background: var(--hover);
}
.line.selected {
  background: var(--selected);
}
.name .serif {
  width: 100%;
  line-height: 30px;
}
.chip {
  margin-right: var(--space-1);
}
/* A row cannot grow, so a field's complaint floats beneath it. */
.line :deep([role='alert']) {
  position: absolute;
  z-index: 2;
  top: 100%;
  right: 0;
  padding: 0 var(--space-1);
  background: var(--raised);
  white-space: nowrap;
}
</style>
