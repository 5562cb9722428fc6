<script setup lang="ts">
import { computed } from 'vue'
import AppEmblem from '@renderer/core/ui/AppEmblem.vue'
import type { Projection } from '@shared/players/projection/messages'
import NoteCard from './NoteCard.vue'
import ShownPicture from './ShownPicture.vue'
import BeingCard from './BeingCard.vue'
import VeilHint from './VeilHint.vue'

const { projection } = defineProps<{ projection: Projection }>()

const card = computed(() => projection.being ?? projection.note)
</script>

<!-- Sized by its container alone, so the GM's preview is the same picture, smaller. Things fade in, but go at once. -->
<template>
  <div class="screen">
    <div v-if="projection.map" class="map" :class="{ behind: card }">
      <ShownPicture :picture="projection.map.picture" :description="projection.map.description" />
      <p v-if="!card" class="name serif truncate">{{ projection.map.name }}</p>
    </div>
    <div v-else-if="!card" class="curtain centred" role="img" aria-label="Curtain">
      <AppEmblem :size="48" />
    </div>
    <VeilHint v-if="projection.veil" :key="projection.veil.stir" :hint="projection.veil" />
    <BeingCard v-if="projection.being" :key="projection.being.name" :being="projection.being" />
    <NoteCard v-else-if="projection.note" :note="projection.note" />
  </div>
</template>

<style scoped>
/* A stage has its own colours, whatever the window's theme. */
.screen {
  --night: #0a0e17;
  --fold: #141c30;
  --moonlight: #e9e6dc;
  --gilt: #e6c792;
  --vellum: #efe4c8;
  --rubric: #7a2e1d;
  --spectre: #8fe0d6;
  /* A hundredth of the height of the widest 16:9 picture that fits. */
  --unit: min(1cqh, 0.5625cqw);

  position: relative;
  width: 100%;
  height: 100%;
  overflow: hidden;
  container-type: size;
  background: var(--night);
  color: var(--moonlight);
  user-select: none;
}
.screen > * {
  position: absolute;
  inset: 0;
  animation: appear 0.9s ease-out;
}
.map {
  transition: opacity 0.9s;
}
.behind {
  opacity: 0.16;
  filter: blur(calc(0.7 * var(--unit)));
}
.name {
  position: absolute;
  bottom: calc(3.5 * var(--unit));
  left: calc(4 * var(--unit));
  max-width: 60%;
  padding: 0.15em 0.7em;
  border-radius: 0.25em;
  background: color-mix(in srgb, var(--night) 80%, transparent);
  color: var(--gilt);
  font-size: calc(3.6 * var(--unit));
  letter-spacing: 0.03em;
}
.curtain {
  background:
    radial-gradient(ellipse at 50% 42%, transparent, var(--night) 78%),
    repeating-linear-gradient(90deg, transparent 0, var(--night) 7.3cqw, transparent 17cqw),
    repeating-linear-gradient(90deg, var(--night) 0, var(--fold) 2.6cqw, var(--night) 6.25cqw);
  color: var(--spectre);
}
.curtain svg {
  width: calc(20 * var(--unit));
  height: auto;
  opacity: 0.45;
  stroke-width: 1;
}
</style>
