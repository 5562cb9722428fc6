<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { dayOf, HOUR } from '@shared/world/calendar'
import { describeStay, realmOutOfStep } from '@shared/world/travel'
import DaySummary from './DaySummary.vue'
import DurationField from './fields/DurationField.vue'
import { useClockSteps } from './steps'
import TimeField from './fields/TimeField.vue'
import { useClock } from './useClock'

const emit = defineEmits<{ leave: [] }>()

const { calendar, now, moveTo, spend } = useClock()
const { back, forward } = useClockSteps()
const store = useCampaign()
const realm = computed(() => realmOutOfStep(store.campaign))
</script>

<template>
  <div class="panel stack">
    <TimeField label="Jump to" :model-value="now" @update:model-value="moveTo" />
    <p v-if="realm" class="muted small">
      The party is in {{ withoutMarks(realm.name) }}: {{ describeStay(HOUR, realm.laws.time) }}.
    </p>
    <div class="steps">
      <AppButton
        v-for="step in [...back, ...forward]"
        :key="step.id"
        :title="step.label"
        data-repeat
        @click="step.run()"
      >
        {{ step.short }}
      </AppButton>
    </div>
    <DurationField
      label="Forward by"
      :model-value="null"
      @update:model-value="(minutes: number | null) => spend(minutes ?? 0)"
    />
    <DaySummary :day="dayOf(calendar, now)" />
    <RouterLink to="/calendar" @click="emit('leave')">Calendar and events</RouterLink>
  </div>
</template>

<style scoped>
.panel {
  width: 272px;
}
.steps {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-1);
}
</style>
