<script setup lang="ts">
import { computed } from 'vue'
import { describeShortcut } from '@renderer/core/commands'
import type { Corners } from '../canvas/useCorners'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import MapNotice from './MapNotice.vue'

const { corner } = defineProps<{ corner: Corners['inHand']['value'] }>()

const atlas = useAtlas()
const tools = useTools()

/** What each shortcut would do now. */
const hints = computed((): Record<string, string> => {
  const { route, location } = atlas
  const zone = atlas.zone?.shape.kind === 'cells' ? undefined : atlas.zone
  if (tools.tool === 'paint') return { arrows: 'aim', enter: 'paint', 'shift+arrows': 'paint along' }
  if (tools.tool === 'align')
    return { enter: 'centre here', 'alt+arrows': 'move', 'alt+shift+arrows': 'stretch' }
  if (tools.tool !== 'select') return { arrows: 'aim', enter: 'click' }
  if (corner)
    return {
      'alt+arrows': 'move',
      n: 'next',
      ...((route || zone?.shape.kind === 'polygon') && { a: 'add', x: 'remove' }),
    }
  return {
    arrows: 'aim',
    enter: 'select',
    ...((zone ?? route ?? location?.pin) && { 'alt+arrows': 'move it' }),
    ...((zone ?? route) && { n: 'corners' }),
  }
})
</script>

<template>
  <MapNotice class="hints small">
    <strong v-if="corner" class="strong" role="status">Corner {{ corner.number }} of {{ corner.of }}</strong>
    <span v-for="(action, shortcut) in hints" :key="shortcut" class="muted">
      <kbd>{{ describeShortcut(shortcut) }}</kbd> {{ action }}
    </span>
  </MapNotice>
</template>

<style scoped>
.hints.strip {
  gap: var(--space-1) var(--space-3);
  min-height: var(--control);
}
</style>
