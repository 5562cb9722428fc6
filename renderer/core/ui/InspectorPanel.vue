<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <section class="inspector scrolls-down rigid" :aria-label="label"><slot /></section>
</template>

<style scoped>
.inspector {
  position: relative;
  width: var(--inspector);
  border-left: 1px solid var(--border);
  background: var(--surface);
}
</style>
