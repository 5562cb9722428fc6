<script setup lang="ts">
import type { Projection } from '@shared/players/projection/messages'
import ShownPicture from './ShownPicture.vue'
import ShownProse from './ShownProse.vue'

defineProps<{ note: NonNullable<Projection['note']> }>()
</script>

<template>
  <figure v-if="note.picture && note.blocks.length === 0" class="flex-column">
    <ShownPicture :picture="note.picture" :description="`Picture of ${note.name}`" />
    <figcaption class="serif truncate">{{ note.name }}</figcaption>
  </figure>
  <div v-else class="centred">
    <article class="serif" :class="{ pictured: note.picture }">
      <ShownPicture v-if="note.picture" :picture="note.picture" :description="`Picture of ${note.name}`" />
      <div class="grow">
        <p class="name truncate">{{ note.name }}</p>
        <ShownProse class="words" :blocks="note.blocks" />
      </div>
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
.pictured {
  display: flex;
  align-items: center;
  gap: calc(5 * var(--unit));
  width: calc(172 * var(--unit));
  padding: calc(5 * var(--unit));
}
.pictured img {
  flex: none;
  width: calc(54 * var(--unit));
  height: auto;
  max-height: calc(84 * var(--unit));
}
/* A line holds as many letters as it does with no picture beside it. */
.pictured .words {
  font-size: calc(3.45 * var(--unit));
}
figure {
  gap: calc(1.5 * var(--unit));
  padding: calc(3 * var(--unit));
}
figure img {
  flex: 1 1 0;
  min-height: 0;
}
figcaption {
  color: var(--gilt);
  font-size: calc(4.4 * var(--unit));
  text-align: center;
}
</style>
