<script setup lang="ts">
import { computed, inject } from 'vue'
import { UNDER_NOTES } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import type { Id, TableHaving } from '@shared/campaign'
import BacklinkList from './reading/BacklinkList.vue'
import { provideProseOwner } from './reading/owner'

const { table, id } = defineProps<{ table: TableHaving<'secrets'>; id: Id }>()

const store = useCampaign()
const sections = inject(UNDER_NOTES, [])
const record = computed(() => store.campaign[table].get(id))
provideProseOwner(() => record.value && { table, id, name: record.value.name })
</script>

<!-- What other features tie to a record, and what links to it. -->
<template>
  <template v-if="record">
    <component :is="section" v-for="(section, index) in sections" :key="index" :subject="{ table, id }" />
    <BacklinkList :target="{ table, id, name: record.name }" />
  </template>
</template>
