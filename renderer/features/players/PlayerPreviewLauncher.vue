<script setup lang="ts">
import { defineAsyncComponent, onUnmounted } from 'vue'
import { previewed } from './player-preview'

const PlayerPreviewDialog = defineAsyncComponent(() => import('./PlayerPreviewDialog.vue'))
const close = (): void => void (previewed.value = null)
onUnmounted(close)
</script>

<template>
  <PlayerPreviewDialog v-if="previewed" v-bind="previewed" @close="close" />
</template>
