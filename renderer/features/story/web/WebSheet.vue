<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Camera } from './useCamera'

const { camera } = defineProps<{ camera: Camera; opaque?: boolean }>()

const shifted = useTemplateRef('shifted')
const scaled = useTemplateRef('scaled')

// Set by hand, since a binding would render all that is in the slot again on every frame.
// Whole pixels keep the text sharp, and are copied rather than blended.
watchPostEffect(() =>
  shifted.value?.style.setProperty('translate', `${camera.shift.value.map(Math.round).join('px ')}px`),
)
watchPostEffect(() => scaled.value?.style.setProperty('scale', String(camera.scale.value)))
</script>

<!-- A layer that is painted once and then slid about. Its scale is applied inside it, to keep the text sharp. -->
<template>
  <div ref="shifted" class="shifted">
    <div ref="scaled" class="scaled" :class="{ opaque }"><slot /></div>
  </div>
</template>

<style scoped>
.shifted {
  position: absolute;
  top: 50%;
  left: 50%;
  will-change: transform;
}
.scaled {
  position: absolute;
}
/* With nothing under them all, Chromium gives names and ties that lie apart a layer each: hundreds to a frame. */
.scaled::before {
  position: absolute;
  inset: -30000px;
  content: '';
  pointer-events: none;
}
.opaque::before {
  background: var(--surface);
}
</style>
