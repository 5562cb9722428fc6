<script setup lang="ts">
import AppButton from '@renderer/core/ui/AppButton.vue'
import type { Previewed } from './player-preview'
import PlayerPreviewButton from './PlayerPreviewButton.vue'

defineProps<Previewed & { name: string }>()
defineEmits<{ reveal: [] }>()
</script>

<template>
  <div class="notice row">
    <p class="grow">“{{ name }}” is not revealed, so players see nothing of it.</p>
    <PlayerPreviewButton :id="id" :table="table" />
    <AppButton :aria-label="`Reveal ${name}`" @click="$emit('reveal')">Reveal</AppButton>
  </div>
</template>
