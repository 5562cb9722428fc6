<script setup lang="ts">
import { ChevronLeft, ChevronRight, Clock, Sun } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { formatClock, formatDate, isNight, moonsAt } from '@shared/world/calendar'
import { describeRate, realmOutOfStep } from '@shared/world/travel'
import ClockPanel from './ClockPanel.vue'
import MoonGlyph from './MoonGlyph.vue'
import { useClockSteps } from './steps'
import { useClock } from './useClock'

const { calendar, now } = useClock()
const { back, forward } = useClockSteps()
const store = useCampaign()
const realm = computed(() => realmOutOfStep(store.campaign))
const open = ref(false)

/** The first moon by night; null by day. */
const moon = computed(() =>
  isNight(calendar.value, now.value) ? moonsAt(calendar.value, now.value)[0] : null,
)

useCommands('Clock', [
  {
    id: 'clock.jump',
    label: 'Jump to a date',
    icon: Clock,
    shortcuts: ['j'],
    run: () => (open.value = true),
  },
  ...[...forward, ...back].map((step) => ({ ...step, icon: Clock })),
])
</script>

<template>
  <div class="row gap-0" role="group" aria-label="Campaign clock">
    <AppButton :icon="ChevronLeft" :label="back[0]?.label" data-repeat @click="back[0]?.run()" />
    <AppPopover v-model:open="open" label="Move the clock">
      <template #trigger>
        <AppButton variant="ghost" class="now" title="Move the clock">
          <span class="reading serif" role="timer"
            ><span class="truncate">{{ formatDate(calendar, now) }}</span
            >, {{ formatClock(calendar, now) }}</span
          >
          <Sun v-if="moon === null" :size="16" role="img" aria-label="Day" aria-hidden="false" />
          <MoonGlyph v-else-if="moon" :moon="moon" />
          <small v-if="realm" class="chip">{{ describeRate(realm.laws.time) }}</small>
        </AppButton>
      </template>
      <ClockPanel @leave="open = false" />
    </AppPopover>
    <AppButton :icon="ChevronRight" :label="forward[0]?.label" data-repeat @click="forward[0]?.run()" />
  </div>
</template>

<style scoped>
/* A long date gives way, so that the time of day always shows. */
.reading {
  display: flex;
  min-width: 0;
  white-space: pre;
  max-width: max(28ch, 100vw - 1000px);
  color: var(--text);
  font-size: var(--text-lg);
  font-variant-numeric: lining-nums tabular-nums;
}
</style>
