<script setup lang="ts">
import { computed } from 'vue'
import { PinField, RecordInput } from '@renderer/features/records'
import { PanelSection } from '@renderer/core/ui'
import type { Location, Zone } from '@shared/campaign'

const { table, record } = defineProps<{ table: 'locations' | 'zones'; record: Location | Zone }>()

const place = computed(() => ({ table, record, action: `Edit ${record.name}` }))
</script>

<!-- What locations and zones have in common, besides the Veil. The slot adds to the spirit side. -->
<template>
  <PanelSection title="Spirit side">
    <RecordInput v-bind="place" name="face" />
    <RecordInput
      v-if="record.face !== 'material'"
      v-bind="place"
      name="spiritName"
      label="Called there"
      :placeholder="record.name"
    />
    <slot />
  </PanelSection>
  <PanelSection>
    <RecordInput v-bind="place" name="tags" />
    <div class="row wrap">
      <RecordInput v-bind="place" name="revealed" />
      <PinField :to="{ table, id: record.id }" />
    </div>
  </PanelSection>
</template>
