<script setup lang="ts">
import { ProgressBar } from '@renderer/core/ui'
import { useLongMove } from './long-move'

const longMove = useLongMove()
</script>

<template>
  <ProgressBar
    v-if="longMove.progress !== null"
    class="passing floating"
    label="Time is passing"
    :value="longMove.progress || undefined"
    @cancel="longMove.cancel"
  />
</template>

<style scoped>
.passing.floating {
  position: fixed;
  bottom: var(--space-5);
  left: 50%;
  width: min(380px, 90vw);
  padding: var(--space-2) var(--space-3);
  translate: -50%;
}
</style>
