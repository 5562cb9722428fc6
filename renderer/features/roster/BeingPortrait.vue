<script setup lang="ts">
import { User } from '@lucide/vue'
import { computed } from 'vue'
import { useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { AppSigil } from '@renderer/core/ui'
import type { Being } from '@shared/campaign'
import { sigilOf } from '@shared/players/edition'
import { isSpirit } from '@shared/rules'

/** In pixels. Below this, a sigil's border would only crowd its mask. */
const SMALLEST_BORDERED = 56

const { being } = defineProps<{ being: Being; size: number }>()

const url = useImageUrl(() => being.portrait)
const store = useCampaign()
const sigil = computed(() => (isSpirit(being) ? sigilOf(being, store.campaign) : null))
</script>

<template>
  <span class="portrait centred rigid" :style="{ width: `${size}px`, height: `${size}px` }">
    <img v-if="url" :src="url" alt="" decoding="async" />
    <AppSigil v-else-if="sigil" :sigil="sigil" :bare="size < SMALLEST_BORDERED" aria-hidden="true" />
    <User v-else :size="size * 0.5" :stroke-width="1.5" />
  </span>
</template>

<style scoped>
.portrait {
  overflow: hidden;
  border-radius: 22%;
  color: var(--text-muted);
}
.portrait:not(:has(.sigil)) {
  background: color-mix(in srgb, currentColor 12%, transparent);
}
.sigil {
  width: inherit;
  height: inherit;
  border-radius: 50%;
  background: color-mix(in srgb, currentColor 10%, transparent);
}
img {
  width: inherit;
  height: inherit;
  object-fit: cover;
  object-position: top;
  object-position: top;
}
</style>
