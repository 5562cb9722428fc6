<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { justMade, useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, catchFocus } from '@renderer/core/ui'
import type { Id, Minutes, Plot } from '@shared/campaign'
import { stepsOf, type Schedule } from '@shared/story/plots'
import { addStep } from './edits'
import StepItem from './StepItem.vue'

const { plot, schedule } = defineProps<{ plot: Plot; schedule: Schedule }>()

const store = useCampaign()
const openId = useQueryValue('step')
const adder = useTemplateRef('adder')
const steps = computed(() => stepsOf(store.campaign, plot.id))

function waitsFrom(index: number): Minutes {
  const ends = steps.value
    .slice(0, index)
    .map(({ id, outcome }) => outcome?.at ?? schedule.byStep.get(id)?.at)
  return ends.findLast((at) => typeof at === 'number') ?? plot.start
}

function add(): void {
  const id = store.edit('Add a step', (draft) => addStep(draft, plot.id).id)
  if (id) openId.value = justMade.value = id
}

function discard(id: Id): void {
  store.discard('plotSteps', [id])
  catchFocus(adder)
}
</script>

<template>
  <div>
    <ol v-if="steps.length" class="plain-list" aria-label="Steps">
      <StepItem
        v-for="(step, index) in steps"
        :key="step.id"
        :plot="plot"
        :step="step"
        :planned="schedule.byStep.get(step.id)"
        :from="waitsFrom(index)"
        :number="index + 1"
        :last="index === steps.length - 1"
        :open="step.id === openId"
        @update:open="openId = $event ? step.id : null"
        @discard="discard(step.id)"
      />
    </ol>
    <div class="row gap-3">
      <AppButton ref="adder" class="rigid" :icon="Plus" @click="add">Add a step</AppButton>
      <p v-if="steps.length === 0" class="muted">What happens first, if nobody stops it?</p>
    </div>
  </div>
</template>
