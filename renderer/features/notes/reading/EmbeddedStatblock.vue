<script setup lang="ts">
import { computed, provide } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { SpiritStatblock } from '@renderer/features/statblock'
import { IN_STATBLOCK, useProseOwner } from './owner'

const store = useCampaign()
const owner = useProseOwner()
const spirit = computed(() => store.campaign.spirits.get(owner.value?.id))
provide(IN_STATBLOCK, true)
</script>

<!-- The spirit's notes are left out, since they follow as any embedded page's do. -->
<template>
  <SpiritStatblock v-if="spirit" :spirit="{ ...spirit, notes: '' }" />
</template>
