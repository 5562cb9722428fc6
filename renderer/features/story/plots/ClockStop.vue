<script setup lang="ts">
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { useClock } from '@renderer/features/clock'
import { AppButton, catchFocus } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { dueSteps } from '@shared/story/plots'
import { describeFromNow, formatTime } from '@shared/world/calendar'
import { useScheduledCampaign } from './scheduled'

const DueStep = defineAsyncComponent(() => import('./DueStep.vue'))

const campaign = useScheduledCampaign()
const { calendar, now, destination, moveTo } = useClock()
const due = computed(() => dueSteps(campaign.value))
const onward = useTemplateRef('onward')
const focusOnward = (): unknown => catchFocus(onward)

/** The clock stands at a step, or at one that has just been decided. */
const stopped = ref(false)
watch(
  campaign,
  ({ settings }, before) =>
    (stopped.value = due.value.length > 0 || (stopped.value && settings.clock === before?.settings.clock)),
  { immediate: true },
)
</script>

<!-- A band across the window, so that a step can be weighed from any view without covering it. -->
<template>
  <section
    v-if="due[0] || (stopped && destination !== null)"
    class="stop card padded"
    aria-label="The clock’s stop"
  >
    <p v-if="due[0]" class="sr-only" role="alert">A step is due: {{ withoutMarks(due[0].step.name) }}.</p>
    <DueStep v-if="due[0]" :due="due[0]" :others="due.length - 1" @decided="focusOnward" />
    <div v-else-if="destination !== null" class="row">
      <p class="grow">
        The clock was on its way to <strong class="strong">{{ formatTime(calendar, destination) }}</strong>,
        {{ describeFromNow(now, destination) }}.
      </p>
      <AppButton ref="onward" variant="primary" @click="moveTo(destination)">Carry on</AppButton>
      <AppButton @click="stopped = false">Stay here</AppButton>
    </div>
  </section>
</template>

<style scoped>
.stop {
  flex: 0 0 100%;
  min-width: 0;
  margin-bottom: var(--space-1);
  border-left: 3px solid var(--heading);
}
</style>
