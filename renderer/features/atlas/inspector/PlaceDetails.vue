<script setup lang="ts">
import { NotesFields } from '@renderer/features/notes'
import { RevealField } from '@renderer/features/players'
import { useCampaign } from '@renderer/core/storage'
import CheckField from '@renderer/core/ui/fields/CheckField.vue'
import PanelSection from '@renderer/core/ui/PanelSection.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import TagsField from '@renderer/core/ui/fields/TagsField.vue'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import type { Face, Location, Zone } from '@shared/campaign'

const { table, record } = defineProps<{ table: 'locations' | 'zones'; record: Location | Zone }>()

const FACES: { value: Face; label: string }[] = [
  { value: 'both', label: 'Both faces' },
  { value: 'material', label: 'The material face only' },
  { value: 'spirit', label: 'The spirit face only' },
]

const store = useCampaign()

function set(patch: Partial<Pick<Location, 'face' | 'spiritName' | 'tags' | 'revealed' | 'tonight'>>): void {
  store.edit(`Edit ${record.name}`, (draft) => draft.update(table, record.id, patch))
}
</script>

<!-- What locations and zones have in common, besides the Veil. The slot adds to the spirit side. -->
<template>
  <PanelSection title="Spirit side">
    <SelectField
      label="Belongs to"
      :options="FACES"
      :model-value="record.face"
      @update:model-value="set({ face: $event })"
    />
    <TextField
      v-if="record.face !== 'material'"
      label="Called there"
      :placeholder="record.name"
      :model-value="record.spiritName"
      @update:model-value="set({ spiritName: $event })"
    />
    <slot />
  </PanelSection>
  <PanelSection>
    <NotesFields :id="record.id" :table="table" />
    <TagsField :model-value="record.tags" @update:model-value="set({ tags: $event })" />
    <div class="row wrap">
      <RevealField
        :record="{ table, id: record.id }"
        :model-value="record.revealed"
        @update:model-value="set({ revealed: $event })"
      />
      <CheckField
        label="Pinned for tonight"
        :model-value="record.tonight"
        @update:model-value="set({ tonight: $event })"
      />
    </div>
  </PanelSection>
</template>
