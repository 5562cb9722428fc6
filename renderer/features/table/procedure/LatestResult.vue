<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useClockReporter } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import AppButton from '@renderer/core/ui/AppButton.vue'
import PanelSection from '@renderer/core/ui/PanelSection.vue'
import { describeDuration } from '@shared/world/calendar'
import type { LogEntry } from '@shared/campaign'
import { inTimeOrder } from '@shared/play'
import LogLines from '../LogLines.vue'
import { routeToTab } from '../tabs'
import { useProcedure } from './procedure-store'
import RuleLink from './RuleLink.vue'

const MOST_TOLD = 6

const store = useCampaign()
const procedure = useProcedure()
useClockReporter()

const written = computed(
  () => procedure.result?.entryIds.flatMap((id) => store.campaign.log.get(id) ?? []) ?? [],
)
/** The result, while it is the step that Undo would take back. */
const fresh = computed(() => (procedure.result?.takeBack?.available() ? procedure.result : null))

/** What happened many times as the clock moved is told once, as it last stood. */
const told = computed(() => {
  const entries = written.value.length > 0 ? written.value : inTimeOrder(store.campaign.log).slice(-1)
  const byTitle = new Map<string, { last: LogEntry; times: number }>()
  for (const last of entries)
    byTitle.set(last.title, { last, times: (byTitle.get(last.title)?.times ?? 0) + 1 })
  return [...byTitle.values()]
})
</script>

<template>
  <PanelSection title="Latest">
    <div class="stack" role="status" aria-label="Result">
      <template v-for="{ last, times } in told.slice(0, MOST_TOLD)" :key="last.id">
        <h3>
          {{ last.title }} <span v-if="times > 1" class="muted">× {{ times }}</span>
        </h3>
        <LogLines class="told" :lines="last.lines" />
      </template>
      <RouterLink v-if="told.length > MOST_TOLD" :to="routeToTab('log')"
        >{{ told.length - MOST_TOLD }} more in the log</RouterLink
      >
      <p v-if="fresh?.minutes" class="muted">The clock moves on {{ describeDuration(fresh.minutes) }}.</p>
      <p v-if="fresh?.stoppedFor" class="notice">It stopped short: {{ fresh.stoppedFor }}.</p>
    </div>
    <p v-if="told.length === 0" class="muted">
      Choose an action on a card. Its odds appear here before anything is rolled.
    </p>
    <div v-if="fresh" class="foot row">
      <AppButton :icon="Undo2" @click="fresh.takeBack?.run()">{{ fresh.takeBack?.label }}</AppButton>
      <RuleLink :topic="fresh.topic" />
    </div>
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
