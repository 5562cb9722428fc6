<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import PanelSection from '@renderer/ui/PanelSection.vue'
import { describeDuration, formatClock } from '@shared/calendar'
import { inTimeOrder } from '@shared/play'
import LogLines from '../LogLines.vue'
import { useProcedure } from './procedure-store'
import RuleLink from './RuleLink.vue'

const store = useCampaign()
const procedure = useProcedure()

/** What the GM has just done, while it is the step that Undo would take back. */
const fresh = computed(() => {
  const { result } = procedure
  return result && store.undoLabel === result.title && store.campaign.log.has(result.entryId ?? '')
    ? result
    : null
})
const entry = computed(
  () => store.campaign.log.get(fresh.value?.entryId ?? '') ?? inTimeOrder(store.campaign.log).at(-1),
)
</script>

<template>
  <PanelSection v-if="entry" :title="`Latest, at ${formatClock(store.campaign.settings.calendar, entry.at)}`">
    <div class="stack" role="status" aria-label="Result">
      <h3>{{ entry.title }}</h3>
      <LogLines class="told" :lines="entry.lines" />
      <p v-if="fresh?.took" class="muted">The clock moves on {{ describeDuration(fresh.took) }}.</p>
      <p v-if="fresh?.took && fresh.passage.stoppedFor" class="notice">
        It stopped short: {{ fresh.passage.stoppedFor }}.
      </p>
    </div>
    <div v-if="fresh" class="foot row">
      <AppButton :icon="Undo2" @click="store.undo()">Take it back</AppButton>
      <RuleLink :topic="fresh.topic" />
    </div>
  </PanelSection>
  <PanelSection v-else title="Latest">
    <p class="muted">Choose an action on a card. Its odds appear here before anything is rolled.</p>
  </PanelSection>
</template>

<style scoped>
.told {
  font-size: 0.875rem;
}
.foot {
  justify-content: space-between;
}
</style>
