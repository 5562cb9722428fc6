<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { ProseBlock } from '@renderer/features/notes'
import { readLink } from '@shared/world/prose'

defineProps<{ text: string }>()

const store = useCampaign()
</script>

<!-- Markdown that is not imported yet, so its links lead nowhere and its boxes do not tick. -->
<template>
  <ProseBlock :text="text">
    <template #lead><slot /></template>
    <template #link="{ source }">{{ readLink(source, store.links().names).words }}</template>
  </ProseBlock>
</template>
