<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { computed } from 'vue'
import { AppButton } from '@renderer/core/ui'
import type { HandoutRef } from '@shared/players/projection'
import { useSteering } from './steering-store'

const { record } = defineProps<{ record: HandoutRef }>()

const steering = useSteering()
const shown = computed(() => steering.isShown(record))
</script>

<template>
  <AppButton
    :icon="Tv"
    :label="shown ? 'Stop showing to players' : steering.showLabel(record)"
    :class="{ shown }"
    @click="shown ? steering.dismiss() : steering.revealAndShow(record)"
  />
</template>

<style scoped>
button.shown {
  color: var(--accent);
}
</style>
