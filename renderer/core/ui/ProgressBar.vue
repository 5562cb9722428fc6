<script setup lang="ts">
import AppButton from './AppButton.vue'

/** `value` runs from 0 to 1; without it the bar only shows that work goes on. */
defineProps<{ label: string; value?: number; onCancel?: () => void }>()
</script>

<template>
  <div class="row">
    <span class="muted">{{ label }}</span>
    <progress class="grow" :aria-label="label" v-bind="value === undefined ? {} : { value }" />
    <AppButton v-if="onCancel" @click="onCancel()">Cancel</AppButton>
  </div>
</template>

<style scoped>
progress {
  accent-color: var(--accent);
}
</style>
