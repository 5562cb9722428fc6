<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import type { Id, TableHaving } from '@shared/campaign'
import MarkdownText from './MarkdownText.vue'
import { provideProseOwner } from './owner'

const { table, record, field } = defineProps<{
  table: TableHaving<'secrets'>
  record: { id: Id; name: string; notes: string; secrets: string }
  field: 'notes' | 'secrets'
}>()

const store = useCampaign()
provideProseOwner(() => ({ table, id: record.id, name: record.name }))

const write = (text: string): unknown =>
  store.edit(`Edit ${field}`, (draft) => draft.update(table, record.id, { [field]: text }))
</script>

<!-- A record's notes or secrets away from their editor. Their boxes tick, once the record is in the campaign. -->
<template>
  <MarkdownText :text="record[field]" :on-rewrite="store.campaign[table].has(record.id) ? write : undefined"
    ><slot
  /></MarkdownText>
</template>
