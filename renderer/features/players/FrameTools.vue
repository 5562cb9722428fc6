<script setup lang="ts">
import { Maximize, Minus, Plus, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, CheckField } from '@renderer/core/ui'
import type { CampaignMap } from '@shared/campaign'
import { anyLifted } from '@shared/world/fog'
import { wholeMap } from '@shared/players/projection'
import { useBrush } from './fog/brush-store'
import { useSteering } from './steering-store'

const { map } = defineProps<{ map: CampaignMap }>()
const closeUp = defineModel<boolean>('closeUp', { required: true })

const store = useCampaign()
const steering = useSteering()
const brush = useBrush()

const party = computed(() => {
  const { party } = store.campaign.settings.scene
  return party?.mapId === map.id ? party : null
})

const hint = computed(() => {
  if (!anyLifted(map.fog)) return 'All of this map is fogged. Reveal some of it to show it.'
  return brush.tool === 'frame'
    ? 'Drag or use the arrows to move the frame. Scroll to zoom.'
    : 'Drag to paint, or use the arrows with Shift held.'
})

const moves = computed(() => [
  { id: 'frame.out', label: 'Zoom out', icon: Minus, shortcuts: ['-'], run: () => steering.zoom(-1) },
  { id: 'frame.in', label: 'Zoom in', icon: Plus, shortcuts: ['+', '='], run: () => steering.zoom(1) },
  {
    id: 'frame.whole',
    label: 'Frame the whole map',
    icon: Maximize,
    shortcuts: ['0'],
    run: () => steering.frame(wholeMap(map)),
  },
  {
    id: 'frame.party',
    label: 'Frame the party',
    icon: Users,
    shortcuts: ['g'],
    enabled: () => party.value !== null,
    run: () => party.value && steering.frameAround(party.value.at),
  },
])
useCommands('Players', moves)
</script>

<template>
  <div class="tools row gap-1">
    <p class="grow small muted">{{ hint }}</p>
    <CheckField v-model="closeUp" class="close-up" label="Work within the frame" />
    <AppButton
      v-for="{ id, label, icon, enabled, run } in moves"
      :key="id"
      :icon="icon"
      :label="label"
      :disabled="enabled?.() === false"
      @click="run"
    />
  </div>
</template>

<style scoped>
.tools {
  anchor-name: --foot;
  min-height: 48px;
  padding: var(--space-1) var(--space-4);
}
@container view (max-width: 520px) {
  .tools {
    flex-wrap: wrap;
  }
  p.grow {
    flex-basis: 100%;
  }
}
.close-up {
  margin: 0 var(--space-2);
}
</style>
