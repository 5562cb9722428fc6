<script setup lang="ts">
import { computed } from 'vue'
import { useClock } from '@renderer/clock'
import { describeDuration, describeFromNow, formatTime } from '@shared/calendar'
import type { Bond } from '@shared/campaign'
import { nextDue } from '@shared/play'

const { bond } = defineProps<{ bond: Bond }>()

const { now, calendar } = useClock()
const due = computed(() => nextDue(bond, now.value))
</script>

<template>
  <span v-if="due !== null" :class="{ overdue: due <= now }" :title="formatTime(calendar, due)">
    Due {{ describeFromNow(now, due) }}{{ bond.every ? `, then every ${describeDuration(bond.every)}` : '' }}
  </span>
</template>

<style scoped>
.overdue {
  color: var(--warning);
  font-weight: 600;
}
</style>
