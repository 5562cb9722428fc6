<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { hatchingsOf } from '@renderer/core/cartography'
import { cssColour } from '@shared/base/colour'
import { legendOf } from '@shared/atlas'
import { useAtlas } from '../state/atlas'
import ShadeChip from './ShadeChip.vue'

const atlas = useAtlas()
const legend = computed(() => atlas.shading && legendOf(atlas.shading))
const hatchings = computed(() => {
  const scenes = [atlas.sceneOf('material'), atlas.sceneOf('spirit')]
  return [...new Set(scenes.flatMap((scene) => (scene ? hatchingsOf(scene) : [])))]
})
</script>

<template>
  <div v-if="legend || hatchings.length" class="key floating row wrap" role="group" aria-label="Legend">
    <template v-if="legend">
      <div class="row gap-1">
        <span class="truncate muted">{{ legend.title }}</span>
        <button
          v-if="atlas.shading?.kind === 'odds' || atlas.shading?.kind === 'layer'"
          class="row"
          aria-label="Back to the Veil’s colours"
          title="Back to the Veil’s colours"
          @click="atlas.setLook({ colours: 'veil' })"
        >
          <X :size="14" />
        </button>
      </div>
      <div class="shades">
        <ShadeChip v-for="shade in legend.shades" :key="shade.figure" :shade="shade" />
      </div>
    </template>
    <div v-if="hatchings.length" class="hatchings row wrap muted">
      <span v-for="{ label, rgb, slope } in hatchings" :key="label" class="row gap-1">
        <i
          :style="{
            background: `repeating-linear-gradient(${-45 * slope}deg, ${cssColour(rgb)} 0 2px, transparent 0 5px)`,
          }"
        />
        {{ label }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.key {
  gap: var(--space-1) var(--space-2);
  max-width: 100%;
  padding: 5px var(--space-2);
  font-size: var(--text-xs);
}
.shades {
  display: flex;
  overflow: hidden;
  border-radius: 4px;
}
.key .shades > * {
  min-width: 24px;
  padding-inline: var(--space-1);
  font-size: inherit;
}
i {
  width: 14px;
  height: 12px;
}
@media (max-height: 560px) {
  .hatchings {
    display: none;
  }
}
</style>
