<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCommands } from '@renderer/core/commands'
import { AppButton, catchFocus, TintedText } from '@renderer/core/ui'
import { RefLink } from '@renderer/features/records'
import type { ScheduledStep } from '@shared/story/plots'
import { useDecisions } from './decisions'
import DelayButton from './DelayButton.vue'
import StepStory from './StepStory.vue'

const { due } = defineProps<{
  due: ScheduledStep
  /** How many more are due at the same minute. */
  others: number
}>()
const emit = defineEmits<{ decided: [] }>()

const { now, destination, moveTo } = useClock()
const decide = useDecisions()
const first = useTemplateRef('first')

function settle(decision: () => void): void {
  decision()
  emit('decided')
  catchFocus(first)
}

const letHappen = (): void => settle(() => decide.letHappen(due.step))
const avert = (): void => settle(() => decide.avert(due.step))
const letAllHappen = (): void =>
  moveTo(destination.value ?? now.value, (draft) => draft.updateSettings({ letStepsHappen: true }))

useCommands('Story', [
  { id: 'story.let-happen', label: 'Let the due step happen', run: letHappen },
  { id: 'story.avert', label: 'Avert the due step', run: avert },
])
</script>

<template>
  <div class="due row align-start gap-4">
    <div class="stack gap-1 grow">
      <div class="row wrap">
        <h2><TintedText :text="due.step.name" /></h2>
        <RefLink class="small" :to="{ table: 'plots', id: due.plot.id }" />
        <RefLink
          v-if="due.step.locationId"
          class="small"
          :to="{ table: 'locations', id: due.step.locationId }"
        />
        <span class="muted small">Due now{{ others ? `, with ${others} more` : '' }}</span>
      </div>
      <StepStory class="story scrolls-down" :step="due.step" />
    </div>
    <div class="stack gap-1 rigid align-end">
      <div class="row">
        <AppButton ref="first" variant="primary" @click="letHappen">Let it happen</AppButton>
        <DelayButton @delay="(until) => settle(() => decide.delay(due.step, until))" />
        <AppButton @click="avert">Avert it</AppButton>
      </div>
      <AppButton variant="ghost" title="You can take this back on any plot’s page" @click="letAllHappen">
        Let every step happen from now on
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.story {
  max-width: 90ch;
  max-height: 22vh;
}
</style>
