<script setup lang="ts">
import { Trash2, X } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { onMounted, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import AppButton from '@renderer/core/ui/AppButton.vue'
import PanelSection from '@renderer/core/ui/PanelSection.vue'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import { NOUNS, type Id } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'

const { table, record } = defineProps<{
  table: 'maps' | 'locations' | 'zones'
  record: { id: Id; name: string }
}>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()
const title = useTemplateRef('title')

onMounted(() => {
  if (tools.naming !== record.id) return
  tools.naming = null
  const input = title.value?.querySelector('input')
  input?.focus()
  input?.select()
})

const rename = (name: string): unknown =>
  store.edit(`Rename the ${NOUNS[table]}`, (draft) => draft.update(table, record.id, { name }))
</script>

<template>
  <PanelSection :title="upperFirst(NOUNS[table])">
    <!-- A map's settings appear under the pointer when these close, so its own Delete stands elsewhere. -->
    <template v-if="table !== 'maps'" #actions>
      <AppButton
        variant="ghost"
        :icon="Trash2"
        :label="`Delete ${NOUNS[table]}`"
        @click="store.discard(table, [record.id])"
      />
      <AppButton variant="ghost" :icon="X" label="Select nothing" @click="atlas.select(null)" />
    </template>
    <div ref="title" class="title-row row">
      <slot name="icon" />
      <TextField
        class="grow"
        label="Name"
        look="title"
        :waits="store.links().isMuchLinked(record.name)"
        hide-label
        required
        :model-value="record.name"
        @update:model-value="rename"
        @keydown.enter="tools.pickUp('select')"
      />
    </div>
    <slot />
  </PanelSection>
</template>

<style scoped>
.title-row {
  gap: var(--space-1);
}
.grow:first-child {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
</style>
