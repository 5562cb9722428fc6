<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <section class="inspector" :aria-label="label"><slot /></section>
</template>

<style scoped>
.inspector {
  position: relative;
  flex: none;
  width: var(--inspector);
  overflow: hidden auto;
  border-left: 1px solid var(--border);
  background: var(--surface);
}
</style>
