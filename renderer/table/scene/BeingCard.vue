<script setup lang="ts">
import { Copy, CopyPlus, Ellipsis, Link2, ScrollText, SquarePen, Tv, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { NewBondDialog } from '@renderer/bonds'
import { routeTo } from '@renderer/navigation'
import { useSteering } from '@renderer/player-controls'
import { BeingPortrait } from '@renderer/roster'
import { SpiritStatblock } from '@renderer/statblock'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppMenu from '@renderer/ui/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/menu'
import type { Being } from '@shared/campaign'
import { tableOf, type CardPart as Part } from '@shared/play'
import { isSpirit, type Action } from '@shared/rules'
import CardPart from './CardPart.vue'
import { useScene } from './scene-store'

const { being } = defineProps<{ being: Being; parts: Part[]; keys: Map<Action, string> }>()

const scene = useScene()
const steering = useSteering()
const router = useRouter()
const dialog = ref<'statblock' | 'bond' | null>(null)

const spirit = computed(() => (isSpirit(being) ? being : null))
const byline = computed(() => [spirit.value?.kind, spirit.value?.attitude].filter(Boolean).join(', '))
const onlySystem = computed(() => (scene.systems.length === 1 ? scene.systems[0] : undefined))
const home = computed(() => routeTo(tableOf(being), being.id))

const items = computed((): MenuItem[] => {
  const original = spirit.value
  return [
    ...(original
      ? [
          { label: 'Statblock', icon: ScrollText, run: () => (dialog.value = 'statblock') },
          {
            label: original.revealed ? 'Show to players' : 'Reveal and show to players',
            icon: Tv,
            run: () => steering.revealAndShow(original),
          },
          { label: 'Another of these', icon: Copy, run: () => scene.copy(original, 1) },
          { label: 'Three of these', icon: CopyPlus, run: () => scene.copy(original, 2) },
        ]
      : []),
    { label: 'New bond…', icon: Link2, run: () => (dialog.value = 'bond') },
    { label: 'Edit in the Roster', icon: SquarePen, run: () => router.push(home.value) },
  ]
})
</script>

<template>
  <article
    class="being card"
    :class="{ chosen: scene.chosenId === being.id }"
    :aria-label="being.name"
    @focusin="scene.chosenId = being.id"
    @pointerdown="scene.chosenId = being.id"
  >
    <div class="head row">
      <BeingPortrait :being="being" :size="38" />
      <div class="grow">
        <h2>{{ being.name }}</h2>
        <p class="muted small">{{ byline }}</p>
      </div>
      <AppMenu :items="items" align="end"
        ><AppButton variant="ghost" :icon="Ellipsis" :label="`About ${being.name}`"
      /></AppMenu>
      <AppButton
        class="out"
        variant="ghost"
        :icon="X"
        :label="`Send ${being.name} out of the scene`"
        @click="scene.sendOut([being])"
      />
    </div>
    <CardPart
      v-for="part in parts"
      :key="part.system.id"
      class="part"
      :being="being"
      :part="part"
      :keys="keys"
    />
    <p v-if="parts.length === 0" class="nothing muted">
      <template v-if="scene.systems.some(({ id }) => id in being.sheets)">Nothing to track yet.</template>
      <template v-else>No sheet in these rules. <RouterLink :to="home">Add one</RouterLink></template>
    </p>
    <AppDialog
      v-if="dialog === 'statblock' && spirit"
      title="Statblock"
      :width="560"
      @update:open="dialog = null"
    >
      <SpiritStatblock :spirit="spirit" :system="onlySystem" />
    </AppDialog>
    <NewBondDialog v-if="dialog === 'bond'" :being="being" @close="dialog = null" />
  </article>
</template>

<style scoped>
.being {
  display: flex;
  flex-direction: column;
  min-width: 0;
}
.chosen {
  border-color: color-mix(in srgb, var(--accent) 60%, var(--border));
}
.head {
  padding: var(--space-3) var(--space-2) 0 var(--space-3);
}
h2 {
  font-size: 1.25rem;
}
.out {
  margin-left: calc(-1 * var(--space-2));
}
.part:last-child {
  flex: 1;
}
.part + .part {
  border-top: 1px solid var(--border);
}
.nothing {
  padding: var(--space-3);
}
</style>
