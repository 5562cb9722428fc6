<script setup lang="ts">
defineProps<{ title: string; about?: string }>()
</script>

<!-- Parts of one kind under a ruled heading. The `heading` slot replaces its words with controls. -->
<template>
  <div class="stack gap-1" role="group" :aria-label="title">
    <div class="heading row gap-1 line-below">
      <slot name="heading"
        ><h2>{{ title }}</h2></slot
      >
    </div>
    <p v-if="about" class="muted small">{{ about }}</p>
    <slot />
  </div>
</template>

<style scoped>
.heading {
  min-height: 32px;
}
h2,
.heading :deep(input.quiet) {
  color: var(--heading);
  font: 500 1.125rem var(--font-serif);
}
</style>
