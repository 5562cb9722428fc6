<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Sketch } from './useSketches'

/** A sketch of another seed stays, faded, until its successor is drawn. */
const { sketch } = defineProps<{ sketch: Sketch | undefined; seed: string }>()

const canvas = useTemplateRef('canvas')
watchPostEffect(() => {
  if (!canvas.value || !sketch) return
  canvas.value.width = sketch.bitmap.width
  canvas.value.height = sketch.bitmap.height
  canvas.value.getContext('2d')?.drawImage(sketch.bitmap, 0, 0)
})
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" :class="{ stale: sketch?.seed !== seed }" />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  aspect-ratio: 10 / 7;
  object-fit: contain;
  border-radius: var(--radius);
  background: var(--hover);
  transition: opacity var(--quick);
}
.stale {
  opacity: 0.5;
}
</style>
