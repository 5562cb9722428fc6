<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Note } from '@shared/campaign'
import { unpinnedLinks } from './linked'

const { note } = defineProps<{ note: Note }>()

const store = useCampaign()
const unpinned = computed(() => unpinnedLinks(store.campaign, note, store.links().names))

const pinAll = (): void =>
  store.edit('Pin for tonight', (draft) =>
    unpinned.value.forEach(({ table, id }) => draft.update(table, id, { tonight: true })),
  )
</script>

<template>
  <AppButton v-if="unpinned.length" :icon="Pin" @click="pinAll"
    >Pin what it links to ({{ unpinned.length }})</AppButton
  >
</template>
