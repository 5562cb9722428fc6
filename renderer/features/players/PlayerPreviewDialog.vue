<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, provide } from 'vue'
import { ProseBlock } from '@renderer/features/notes'
import { PlayerScreen } from '@renderer/display'
import { StatblockView } from '@renderer/features/statblock'
import { PLAYERS_PICTURES, useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import AppDialog from '@renderer/core/ui/overlays/AppDialog.vue'
import ProgressBar from '@renderer/core/ui/ProgressBar.vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { readLink } from '@shared/world/prose'
import { toldPictures } from '@shared/players/edition'
import { CURTAIN, previewOf, type Projection } from '@shared/players/projection'
import { paintChart, paintPortrait } from './fog/painting'
import type { RevealableRef } from './player-preview'

const { table, id } = defineProps<RevealableRef>()
defineEmits<{ close: [] }>()

const store = useCampaign()
const preview = computed(() => previewOf(store.campaign, table, id))
provide(
  PLAYERS_PICTURES,
  computed(() => toldPictures(store.campaign)),
)

const portrait = useImageUrl(() => preview.value.portrait)
const isShown = computed(() => preview.value.plan.map || preview.value.plan.being)

const projection = computedAsync(
  async (): Promise<Projection> => {
    const { map, being } = preview.value.plan
    return {
      ...CURTAIN,
      map: map && { name: map.name, description: map.description, picture: await paintChart(map.chart) },
      being: being && { ...being, portrait: being.portrait && (await paintPortrait(being.portrait)) },
    }
  },
  null,
  { onError: showError },
)
</script>

<template>
  <AppDialog title="As players see it" :width="640" @update:open="$emit('close')">
    <p v-if="preview.caveat" class="notice info">{{ preview.caveat }}</p>
    <template v-if="isShown">
      <h3 class="eyebrow">On the display</h3>
      <div class="display">
        <PlayerScreen v-if="projection" :projection="projection" />
        <ProgressBar v-else class="progress" label="Painting" />
      </div>
    </template>
    <article v-if="preview.name && !preview.plan.map" class="stack" tabindex="0" :aria-label="preview.name">
      <h3 v-if="isShown" class="eyebrow">In exports for players</h3>
      <img v-if="portrait" class="portrait" :src="portrait" alt="Portrait" />
      <div v-if="preview.statblocks.length === 0 || preview.byline">
        <p v-if="preview.statblocks.length === 0" class="name serif">{{ preview.name }}</p>
        <p v-if="preview.byline" class="muted">{{ preview.byline }}</p>
      </div>
      <StatblockView v-for="(statblock, index) in preview.statblocks" :key="index" :statblock="statblock" />
      <ProseBlock v-if="preview.notes" class="serif" :text="preview.notes" :pages="preview.pages">
        <template #link="{ source }">{{ readLink(source, preview.names).words }}</template>
      </ProseBlock>
    </article>
    <ul v-if="preview.ties?.length" class="prose plain-list serif" aria-label="Relations">
      <li v-for="(tie, index) in preview.ties" :key="index">{{ tie }}</li>
    </ul>
  </AppDialog>
</template>

<style scoped>
.display {
  flex: none;
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border-radius: var(--radius);
}
.progress {
  width: 50%;
  height: 100%;
  margin: auto;
}
.portrait {
  align-self: start;
  max-width: 100%;
  max-height: 220px;
  border-radius: var(--radius);
}
.name {
  color: var(--heading);
  font-size: 1.5rem;
  font-weight: 500;
}
.prose {
  font-size: 1.0625rem;
}
</style>
