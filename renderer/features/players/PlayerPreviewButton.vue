<script setup lang="ts">
import { ScanEye } from '@lucide/vue'
import { AppButton } from '@renderer/core/ui'
import { PREVIEW_LABEL, previewForPlayers, type RevealableRef } from './player-preview'

defineProps<RevealableRef>()
</script>

<!-- This button stands beside every way to reveal a record. -->
<template>
  <AppButton :icon="ScanEye" :label="PREVIEW_LABEL" @click="previewForPlayers({ table, id })" />
</template>
