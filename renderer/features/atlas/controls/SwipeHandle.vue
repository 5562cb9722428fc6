<script setup lang="ts">
import { ChevronsLeftRight } from '@lucide/vue'
import { useAtlas } from '../state/atlas'

const atlas = useAtlas()

const slide = ({ target }: Event): void =>
  atlas.setLook({ swipe: (target as HTMLInputElement).valueAsNumber })
</script>

<!-- An unseen range input does the dragging and the keys. Only its thumb, as tall as the map, takes the pointer. -->
<template>
  <input
    type="range"
    min="0"
    max="1"
    step="any"
    aria-label="Divide between the faces"
    :value="atlas.look.swipe"
    @input="slide"
  />
  <div class="divide" :style="{ left: `${atlas.look.swipe * 100}%` }">
    <span class="floating centred"><ChevronsLeftRight :size="16" /></span>
  </div>
</template>

<style scoped>
input {
  position: absolute;
  inset: 0 -14px;
  width: calc(100% + 28px);
  height: 100%;
  margin: 0;
  appearance: none;
  opacity: 0;
  pointer-events: none;
}
input::-webkit-slider-thumb {
  width: 28px;
  height: 100vh;
  appearance: none;
  cursor: ew-resize;
  pointer-events: auto;
}
input::-moz-range-thumb {
  width: 28px;
  height: 100vh;
  cursor: ew-resize;
  pointer-events: auto;
}
.divide {
  position: absolute;
  display: grid;
  place-content: center;
  width: 2px;
  height: 100%;
  margin-left: -1px;
  background: var(--accent);
  pointer-events: none;
}
span {
  z-index: auto;
  width: 28px;
  height: 28px;
  border: 2px solid var(--accent);
  border-radius: 50%;
}
input:focus-visible + .divide span {
  outline: 2px solid var(--text);
}
</style>
