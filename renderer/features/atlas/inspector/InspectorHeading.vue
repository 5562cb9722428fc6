<script setup lang="ts">
import { Trash2, X } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { onMounted, useTemplateRef } from 'vue'
import { FullPageButton, RecordInput } from '@renderer/features/records'
import { TerritoryLine } from '@renderer/features/story'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, PanelSection } from '@renderer/core/ui'
import { NOUNS, type CampaignMap, type Location, type Route, type Zone } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'

const { table, record } = defineProps<{
  table: 'maps' | 'locations' | 'zones' | 'routes'
  record: CampaignMap | Location | Zone | Route
}>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()
const title = useTemplateRef('title')

onMounted(() => {
  if (tools.naming !== record.id) return
  tools.naming = null
  const input = title.value?.querySelector('textarea')
  input?.focus()
  input?.select()
})
</script>

<template>
  <PanelSection :title="upperFirst(NOUNS[table])">
    <!-- A map's settings appear under the pointer when these close, so its own Delete stands elsewhere. -->
    <template v-if="table !== 'maps'" #actions>
      <FullPageButton v-if="table !== 'routes'" :to="{ table, id: record.id }" />
      <AppButton
        :icon="Trash2"
        :label="`Delete ${NOUNS[table]}`"
        @click="store.discard(table, [record.id])"
      />
      <AppButton :icon="X" label="Select nothing" @click="atlas.select(null)" />
    </template>
    <div ref="title" class="row gap-1">
      <slot name="icon" />
      <RecordInput
        :table="table"
        :record="record"
        name="name"
        :action="`Rename the ${NOUNS[table]}`"
        class="grow"
        look="title"
        :placeholder="table === 'routes' ? 'No name' : undefined"
        hide-label
        @keydown.enter="tools.pickUp('select')"
      />
    </div>
    <RecordInput
      v-if="'aliases' in record"
      :table="table"
      :record="record"
      name="aliases"
      action="Edit aliases"
      class="aliases"
    />
    <TerritoryLine v-if="table === 'locations' || table === 'zones'" :ground="{ table, id: record.id }" />
    <slot />
  </PanelSection>
</template>

<style scoped>
.aliases {
  margin-top: calc(-1 * var(--space-2));
}
.aliases,
.grow:first-child {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
</style>
