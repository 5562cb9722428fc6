<script setup lang="ts">
import { Eye, MapPinOff } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { MarkdownText } from '@renderer/features/notes'
import type { PlotStep } from '@shared/campaign'
import { describeEffect, faultOfEffect, hasLostPlace } from '@shared/story/plots'
import { EFFECT_KINDS } from './effect-kinds'

const { step } = defineProps<{ step: PlotStep }>()

const store = useCampaign()

/** An effect whose target has gone reads as skipped, which may not be so of a step that has happened. */
const effects = computed(() => {
  if (!step.outcome) return step.effects
  if (step.outcome.kind === 'averted') return []
  return step.effects.filter((effect) => !faultOfEffect(store.campaign, effect))
})
</script>

<!-- A step's words, omen and effects, to be read. -->
<template>
  <div class="story stack gap-1">
    <MarkdownText v-if="step.words" class="words serif" :text="step.words" />
    <div v-if="step.omen" class="omen row align-start">
      <Eye :size="14" role="img" aria-label="Omen" aria-hidden="false"><title>Omen</title></Eye>
      <MarkdownText class="words serif grow" :text="step.omen" />
    </div>
    <p v-if="!step.outcome && hasLostPlace(store.campaign, step)" class="row text-warning">
      <MapPinOff :size="14" />Its place was deleted. It can still happen.
    </p>
    <ul v-if="effects.length" class="plain-list stack gap-1" aria-label="Effects">
      <li
        v-for="(effect, index) in effects"
        :key="index"
        class="row align-start"
        :class="faultOfEffect(store.campaign, effect) ? 'text-warning' : 'muted'"
      >
        <component :is="EFFECT_KINDS[effect.kind].icon" :size="14" />
        <span class="grow"><TintedText :text="describeEffect(store.campaign, effect)" /></span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.words {
  font-size: 1.0625rem;
  line-height: 1.35;
}
.omen {
  color: var(--heading);
  font-style: italic;
}
.omen > svg {
  margin-top: 4px;
}
li > svg {
  margin-top: 2px;
}
</style>
