<script setup lang="ts">
import type { CSSProperties } from 'vue'
import type { Projection } from '@shared/players/projection/messages'

type Hint = NonNullable<Projection['veil']>

defineProps<{ hint: Hint }>()

/** How far the glow reaches in from the edges, how many motes drift, and the seconds of one breath. */
const STIRS: Record<Hint['stir'], { reach: number; motes: number; breath: number }> = {
  still: { reach: 3, motes: 0, breath: 16 },
  faint: { reach: 5, motes: 6, breath: 12 },
  restless: { reach: 8, motes: 14, breath: 9 },
  thin: { reach: 11, motes: 26, breath: 7 },
  torn: { reach: 16, motes: 44, breath: 5 },
}

/** Multiples of an irrational number scatter evenly, and the same way in the preview. */
const scatter = (index: number, root: number): number => (index * Math.sqrt(root)) % 1

const moteStyle = (index: number): CSSProperties => ({
  left: `${100 * scatter(index, 2)}%`,
  top: `${15 + 85 * scatter(index, 3)}%`,
  '--size': 1.2 + 1.8 * scatter(index, 5),
  animationDuration: `${9 + 9 * scatter(index, 7)}s`,
  animationDelay: `${-18 * scatter(index, 11)}s`,
})
</script>

<template>
  <div
    class="hint"
    aria-hidden="true"
    :data-stir="hint.stir"
    :style="{ color: hint.colour, '--reach': STIRS[hint.stir].reach }"
  >
    <div class="glow" :style="{ animationDuration: `${STIRS[hint.stir].breath}s` }" />
    <i v-for="index in STIRS[hint.stir].motes" :key="index" :style="moteStyle(index)" />
  </div>
</template>

<style scoped>
.glow {
  position: absolute;
  inset: 0;
  box-shadow: inset 0 0 calc(1.6 * var(--reach) * var(--unit)) calc(0.1 * var(--reach) * var(--unit));
  opacity: 0.7;
  animation: breathe ease-in-out infinite;
}
i {
  position: absolute;
  width: calc(var(--size) * var(--unit));
  aspect-ratio: 1;
  background: radial-gradient(closest-side, var(--moonlight), currentColor 25%, transparent);
  animation: drift linear infinite;
}
@keyframes breathe {
  50% {
    opacity: 0.35;
  }
}
@keyframes drift {
  from,
  to {
    opacity: 0;
  }
  40% {
    opacity: 0.9;
  }
  to {
    transform: translate(calc(4 * var(--unit)), calc(-24 * var(--unit)));
  }
}
</style>
