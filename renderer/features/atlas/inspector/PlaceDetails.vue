<script setup lang="ts">
import { computed } from 'vue'
import { PinField, RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { PanelSection } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Location, Zone } from '@shared/campaign'
import { siteOfLocation } from '@shared/world/veil'

const { table, record } = defineProps<{ table: 'locations' | 'zones'; record: Location | Zone }>()

const store = useCampaign()
const place = computed(() => ({ table, record, action: `Edit ${record.name}` }))

/** A realm has only its spirit face, though a map that lies inside one has two. */
const hasOneFace = computed(() => {
  const mapId = 'mapId' in record ? record.mapId : record.pin?.mapId
  return Boolean(
    mapId ? store.campaign.maps.get(mapId)?.realm : siteOfLocation(store.campaign, record.id).realm,
  )
})
</script>

<!-- What locations and zones have in common, besides the Veil. The slot adds to the spirit side. -->
<template>
  <PanelSection title="Spirit side">
    <RecordInput v-if="!hasOneFace" v-bind="place" name="face" />
    <RecordInput
      v-if="hasOneFace || record.face !== 'material'"
      v-bind="place"
      name="spiritName"
      label="Called there"
      :placeholder="withoutMarks(record.name)"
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
