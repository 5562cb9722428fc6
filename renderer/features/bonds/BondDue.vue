<script setup lang="ts">
import { useClock } from '@renderer/features/clock'
import { describeFromNow, describePeriod, formatTime } from '@shared/world/calendar'
import type { Bond } from '@shared/campaign'

defineProps<{ bond: Bond }>()

const { now, calendar } = useClock()
</script>

<template>
  <span
    v-if="bond.due !== null"
    :class="{ overdue: bond.due <= now }"
    :title="formatTime(calendar, bond.due)"
  >
    Due {{ describeFromNow(now, bond.due)
    }}{{ bond.every ? `, then every ${describePeriod(calendar, bond.every)}` : '' }}
  </span>
</template>

<style scoped>
.overdue {
  color: var(--warning);
  font-weight: 600;
}
</style>
