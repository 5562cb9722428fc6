<script setup lang="ts">
defineProps<{ title?: string }>()
</script>

<template>
  <div class="section stack padded">
    <div v-if="title" class="heading row">
      <h2 class="eyebrow grow">{{ title }}</h2>
      <slot name="actions" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.section + .section {
  border-top: 1px solid var(--border);
}
.heading {
  gap: var(--space-1);
  height: 20px;
}
</style>
