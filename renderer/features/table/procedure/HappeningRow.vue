<script setup lang="ts">
import { useClock } from '@renderer/features/clock'
import { routeTo } from '@renderer/core/navigation'
import { describeFromNow, formatTime } from '@shared/world/calendar'
import type { AgendaItem } from '@shared/play'

defineProps<{ happening: AgendaItem }>()

const { now, calendar } = useClock()
</script>

<template>
  <li class="row">
    <div class="grow">
      <RouterLink v-if="'bond' in happening" :to="routeTo('bonds', happening.bond.id)">{{
        happening.label
      }}</RouterLink>
      <p v-else>{{ happening.label }}</p>
      <p class="muted small" :title="formatTime(calendar, happening.at)">
        {{ describeFromNow(now, happening.at) }}
      </p>
    </div>
    <slot />
  </li>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration-color: var(--border-strong);
}
</style>
