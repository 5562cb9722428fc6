<script setup lang="ts">
import { EyeOff, Tv, Waves } from '@lucide/vue'
import { computed } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { PlayerScreen } from '@renderer/display'
import { AppButton } from '@renderer/core/ui'
import { useDisplay } from './display-store'
import { useSteering } from './steering-store'

const steering = useSteering()
const display = useDisplay()
display.preview()

const state = computed(() => {
  if (!display.open) return 'The display is closed.'
  return steering.now.blank ? 'The display is blank.' : 'Players see this.'
})
</script>

<template>
  <div class="preview rigid" role="group" aria-label="Preview" :aria-busy="display.showing.painting">
    <PlayerScreen :projection="display.showing.projection" />
  </div>
  <p v-if="display.showing.problem" class="notice danger" role="alert">
    A picture cannot be shown. {{ display.showing.problem }}
  </p>
  <div class="row">
    <p class="grow small" :class="display.open ? 'live' : 'muted'" aria-live="polite">{{ state }}</p>
    <AppButton :variant="display.open ? 'ghost' : 'primary'" :icon="Tv" @click="runCommand('player.open')">
      {{ display.open ? 'Bring to front' : 'Open display' }}
    </AppButton>
  </div>
  <div class="toggles row">
    <AppButton :icon="EyeOff" :pressed="steering.now.blank" @click="runCommand('player.blank')">
      Blank screen
    </AppButton>
    <AppButton :icon="Waves" :pressed="steering.now.veil" @click="runCommand('player.veil')">
      Veil hint
    </AppButton>
  </div>
</template>

<style scoped>
.preview {
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
}
.live {
  color: var(--accent);
  font-weight: 500;
}
.toggles > * {
  flex: 1;
}
</style>
