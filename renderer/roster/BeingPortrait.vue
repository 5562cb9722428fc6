<script setup lang="ts">
import { Ghost, User } from '@lucide/vue'
import { useImageUrl } from '@renderer/images'
import type { Being } from '@shared/campaign'
import { isSpirit } from './beings'

const { being } = defineProps<{ being: Being; size: number }>()

const url = useImageUrl(() => being.portrait)
</script>

<template>
  <span
    class="portrait"
    :data-attitude="isSpirit(being) ? being.attitude.toLowerCase() : undefined"
    :style="{ width: `${size}px`, height: `${size}px` }"
  >
    <img v-if="url" :src="url" alt="" decoding="async" />
    <component :is="isSpirit(being) ? Ghost : User" v-else :size="size * 0.5" :stroke-width="1.5" />
  </span>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  overflow: hidden;
  border-radius: 22%;
  background: color-mix(in srgb, currentColor 12%, transparent);
  color: var(--text-muted);
}
[data-attitude='friendly'] {
  color: var(--success);
}
[data-attitude='hostile'] {
  color: var(--danger);
}
img {
  width: inherit;
  height: inherit;
  object-fit: cover;
  object-position: top;
}
</style>
