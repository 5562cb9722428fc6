<script setup lang="ts">
import { EyeOff, Sun, Tv, TvMinimalPlay, Waves } from '@lucide/vue'
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { useBrush } from './fog/brush-store'
import { useDisplay } from './display-store'
import DisplayPreview from './DisplayPreview.vue'
import NoteChoice from './NoteChoice.vue'
import BeingChoice from './BeingChoice.vue'
import { useSteering } from './steering-store'

const store = useCampaign()
const steering = useSteering()
const display = useDisplay()
const brush = useBrush()
const open = ref(false)

watch(useRouter().currentRoute, () => (open.value = false))

useCommands('Players', () => {
  const { blank, veil, beingId, handout } = steering.now
  const { party } = store.campaign.settings.scene
  return [
    {
      id: 'player.open',
      label: 'Open the player display',
      icon: Tv,
      shortcuts: ['alt+p'],
      run: () => host.openPlayerWindow(),
    },
    {
      id: 'player.blank',
      label: blank ? 'Stop blanking the player display' : 'Blank the player display',
      icon: EyeOff,
      shortcuts: ['alt+b'],
      whileTyping: true,
      run: () => steering.set({ blank: !blank }),
    },
    {
      id: 'player.veil',
      label: veil ? 'Stop hinting at the Veil' : 'Hint at the Veil to players',
      icon: Waves,
      run: () => steering.set({ veil: !veil }),
    },
    {
      id: 'player.dismiss',
      label: 'Take the spirit, mortal, note or picture off the player display',
      enabled: () => beingId !== null || handout !== null,
      run: steering.dismiss,
    },
    {
      id: 'player.liftAroundParty',
      label: 'Lift the fog around the party',
      icon: Sun,
      enabled: () => party !== null,
      run: () => party && brush.liftAround(party),
    },
  ]
})
</script>

<!-- The display's controls in small, within reach from every view. -->
<template>
  <AppPopover v-model:open="open" label="Player display" align="end">
    <template #trigger>
      <AppButton
        :class="{ live: display.open }"
        :icon="steering.now.blank ? EyeOff : display.open ? TvMinimalPlay : Tv"
        label="Player display"
      />
    </template>
    <div class="controls stack">
      <DisplayPreview />
      <BeingChoice />
      <NoteChoice />
      <RouterLink to="/players" @click="open = false">Map, fog and framing</RouterLink>
    </div>
  </AppPopover>
</template>

<style scoped>
.controls {
  width: 320px;
}
button.live {
  color: var(--accent);
}
</style>
