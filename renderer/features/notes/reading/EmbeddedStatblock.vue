<script setup lang="ts">
import { computed, inject, provide } from 'vue'
import { STATBLOCK } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { IN_STATBLOCK, useProseOwner } from './owner'

const store = useCampaign()
const statblock = inject(STATBLOCK)
const owner = useProseOwner()
const spirit = computed(() => store.campaign.spirits.get(owner.value?.id))
provide(IN_STATBLOCK, true)
</script>

<!-- The spirit's notes are left out, since they follow as any embedded page's do. -->
<template>
  <component :is="statblock" v-if="spirit" :being="{ ...spirit, notes: '' }" />
</template>
