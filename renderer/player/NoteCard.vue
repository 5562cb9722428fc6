<script setup lang="ts">
import type { Projection } from '@shared/projection/messages'

defineProps<{ note: NonNullable<Projection['note']> }>()
</script>

<template>
  <div class="desk">
    <article class="serif">
      <p class="name truncate">{{ note.name }}</p>
      <p
        v-for="({ marker, depth, runs }, index) in note.blocks"
        :key="index"
        class="text"
        :class="{ paragraph: depth === 0 }"
        :style="{ '--depth': depth }"
      >
        <span v-if="marker" class="marker">{{ marker }}</span>
        <span v-for="({ text, bold, italics }, at) in runs" :key="at" :class="{ bold, italics }">{{
          text
        }}</span>
      </p>
    </article>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  place-items: center;
}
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
.text {
  --indent: 1.4em;
  padding-left: calc(var(--depth) * var(--indent));
  font-size: calc(4.2 * var(--unit));
  line-height: 1.3;
  white-space: pre-line;
}
.paragraph {
  margin-block: 0.65em;
}
.name + .text {
  margin-top: 0;
}
.text:last-child {
  margin-bottom: 0;
}
.marker {
  display: inline-block;
  min-width: var(--indent);
  margin-left: calc(-1 * var(--indent));
  color: var(--rubric);
  white-space: pre;
}
.bold {
  font-weight: 700;
}
.italics {
  font-style: italic;
}
</style>
