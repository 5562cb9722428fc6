<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { readLink } from '@shared/world/prose'
import { provideProseOwner, useProseOwner } from './owner'

const { link } = defineProps<{ link?: string }>()

const store = useCampaign()
const outer = useProseOwner()
provideProseOwner(() => (link ? (readLink(link, store.links().names).target ?? undefined) : outer.value))
</script>

<template>
  <figure class="embed"><slot /></figure>
</template>
