<script setup lang="ts">
import {
  Bug,
  Crown,
  Droplets,
  Eye,
  Flame,
  Ghost,
  Leaf,
  Moon,
  Mountain,
  PawPrint,
  Shield,
  Skull,
  Sparkles,
  Swords,
  User,
  Wind,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import type { Being } from '@shared/campaign'
import { motifOf, type MotifId } from '@shared/systems/generate'
import { isSpirit } from '@shared/rules'

const EMBLEMS: Record<MotifId, Component> = {
  water: Droplets,
  fire: Flame,
  air: Wind,
  earth: Mountain,
  dark: Moon,
  beast: PawPrint,
  green: Leaf,
  fae: Sparkles,
  hearth: Shield,
  ideal: Eye,
  fury: Swords,
  ghost: Ghost,
  ancestor: Crown,
  sickness: Bug,
  malice: Skull,
}

const { being } = defineProps<{ being: Being; size: number }>()

const url = useImageUrl(() => being.portrait)
const store = useCampaign()
const emblem = computed(() => (isSpirit(being) ? EMBLEMS[motifOf(being, store.rules) ?? 'ghost'] : User))
</script>

<template>
  <span
    class="portrait centred rigid"
    :data-attitude="isSpirit(being) ? being.attitude.toLowerCase() : undefined"
    :style="{ width: `${size}px`, height: `${size}px` }"
  >
    <img v-if="url" :src="url" alt="" decoding="async" />
    <component :is="emblem" v-else :size="size * 0.5" :stroke-width="1.5" />
  </span>
</template>

<style scoped>
.portrait {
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
