<script setup lang="ts">
import { Maximize, Minimize } from '@lucide/vue'
import { onKeyStroke, useFullscreen, useIdle } from '@vueuse/core'
import AppButton from '@renderer/core/ui/AppButton.vue'
import PlayerScreen from './PlayerScreen.vue'
import { useProjection } from './useProjection'

const IDLE_MILLISECONDS = 3000

const projection = useProjection()
const { isFullscreen, toggle } = useFullscreen()
const { idle } = useIdle(IDLE_MILLISECONDS)

onKeyStroke(['f', 'F'], ({ ctrlKey, metaKey }) => ctrlKey || metaKey || toggle())
</script>

<template>
  <main :class="{ idle }">
    <h1 class="sr-only">Player display</h1>
    <PlayerScreen :projection="projection" @dblclick="toggle" />
    <AppButton class="full" :icon="isFullscreen ? Minimize : Maximize" @click="toggle">
      {{ isFullscreen ? 'Leave full screen' : 'Full screen' }}
    </AppButton>
  </main>
</template>

<style scoped>
main {
  position: fixed;
  inset: 0;
}
.idle {
  cursor: none;
}
main .full {
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
}
.idle .full {
  opacity: 0;
}
</style>
