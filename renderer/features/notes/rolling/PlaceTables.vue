<script setup lang="ts">
import { Paperclip } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover, PanelSection } from '@renderer/core/ui'
import type { Location, Zone } from '@shared/campaign'
import {
  attachedLink,
  holdersAt,
  pageOf,
  tablesOn,
  TABLE_USES,
  type TableUse,
} from '@shared/world/roll-tables'
import { siteOfLocation } from '@shared/world/veil'
import AttachedRolls from './AttachedRolls.vue'
import TablePicker from './TablePicker.vue'

const { table, record } = defineProps<{ table: 'locations' | 'zones'; record: Location | Zone }>()

const store = useCampaign()
const holders = computed(() =>
  'shape' in record ? [record] : holdersAt(siteOfLocation(store.campaign, record.id)),
)

/** A campaign with nothing that could be attached is spared the section. */
const isOfUse = computed(
  () =>
    store.campaign.notes.size > 0 ||
    holders.value.some(({ encounterTable, rumourTable }) => encounterTable || rumourTable) ||
    tablesOn(pageOf(store.campaign, { table, id: record.id, name: record.name })).length > 0,
)

function attach(use: TableUse, link: string): void {
  store.edit(link ? 'Attach a table' : 'Detach a table', (draft) =>
    draft.update(table, record.id, { [use]: link }),
  )
}
</script>

<!-- The encounters and rumours of a location or zone: its own, or those of what it lies in. -->
<template>
  <PanelSection v-if="isOfUse" title="Encounters and rumours">
    <template #actions>
      <AppPopover :key="record.id" label="Attached tables" align="end">
        <template #trigger><AppButton :icon="Paperclip" label="Attach tables" /></template>
        <div class="editor stack">
          <TablePicker
            v-for="(label, use) in TABLE_USES"
            :key="use"
            :label="label"
            :place="{ table, id: record.id, name: record.name }"
            :model-value="attachedLink(record, use)"
            @update:model-value="attach(use, $event)"
          />
          <p class="muted small">Places within it use these too, unless they have their own.</p>
        </div>
      </AppPopover>
    </template>
    <AttachedRolls :key="record.id" :holders="holders" :place-name="record.name" side="left" />
  </PanelSection>
</template>

<style scoped>
.editor {
  width: 280px;
}
</style>
