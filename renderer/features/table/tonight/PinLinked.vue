<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { pin } from '@shared/story/sessions'
import { unpinnedLinks, type Written } from './linked'

const { note } = defineProps<{ note: Written }>()

const store = useCampaign()
const unpinned = computed(() => unpinnedLinks(store.campaign, note, store.links().names))

const pinAll = (): void => store.edit('Pin for tonight', (draft) => pin(draft, unpinned.value))
</script>

<template>
  <AppButton v-if="unpinned.length" :icon="Pin" @click="pinAll"
    >Pin what it links to ({{ unpinned.length }})</AppButton
  >
</template>
