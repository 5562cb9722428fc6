<script setup lang="ts">
defineProps<{ title?: string }>()
</script>

<template>
  <div class="section stack padded">
    <div v-if="title" class="heading row gap-1">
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
  height: 20px;
}
</style>
