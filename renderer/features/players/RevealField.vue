<script setup lang="ts">
import { CheckField } from '@renderer/core/ui'
import type { RevealableRef } from './player-preview'
import PlayerPreviewButton from './PlayerPreviewButton.vue'

/** Where the tick stands for several records, there is no one `record` to preview. */
const { label = 'Revealed to players' } = defineProps<{ label?: string; record?: RevealableRef }>()
const revealed = defineModel<boolean>({ required: true })
</script>

<template>
  <div class="reveal row">
    <CheckField v-model="revealed" :label="label" />
    <PlayerPreviewButton v-if="record" v-bind="record" />
  </div>
</template>

<style scoped>
.reveal {
  gap: 2px;
}
</style>
