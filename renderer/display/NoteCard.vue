<script setup lang="ts">
import type { Projection } from '@shared/players/projection/messages'
import ShownProse from './ShownProse.vue'

defineProps<{ note: NonNullable<Projection['note']> }>()
</script>

<template>
  <div class="centred">
    <article class="serif">
      <p class="name truncate">{{ note.name }}</p>
      <ShownProse class="words" :blocks="note.blocks" />
    </article>
  </div>
</template>

<style scoped>
article {
  width: calc(140 * var(--unit));
  max-height: calc(96 * var(--unit));
  padding: calc(5 * var(--unit)) calc(8 * var(--unit));
  overflow: hidden;
  border-radius: var(--unit);
  background: var(--vellum);
  color: var(--night);
}
.name {
  margin-bottom: calc(2 * var(--unit));
  color: var(--rubric);
  font-size: calc(6.5 * var(--unit));
  font-weight: 500;
  line-height: 1.25;
}
.words {
  --accent-ink: var(--rubric);
  font-size: calc(4.2 * var(--unit));
  line-height: 1.3;
}
</style>
