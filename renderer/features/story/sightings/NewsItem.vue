<script setup lang="ts">
import { TintedText } from '@renderer/core/ui'
import { useClock } from '@renderer/features/clock'
import type { Minutes, Sighting } from '@shared/campaign'
import { formatClock, formatDate } from '@shared/world/calendar'

defineProps<{ at: Minutes; title: string; mark: Sighting['level'] | 'step' }>()

const { calendar } = useClock()
</script>

<template>
  <li class="news">
    <p class="when muted small">
      {{ formatDate(calendar, at) }}<span class="block">{{ formatClock(calendar, at) }}</span>
    </p>
    <i class="mark" :class="mark" />
    <div class="stack gap-1">
      <div class="row gap-1 align-start">
        <h3 class="serif grow"><TintedText :text="title" /></h3>
        <slot name="actions" />
      </div>
      <slot />
      <div class="details row wrap muted small"><slot name="details" /></div>
    </div>
  </li>
</template>

<style scoped>
.news {
  display: grid;
  grid-template-columns: 7.5rem auto minmax(0, 1fr);
  gap: var(--space-3);
  padding-block: var(--space-3);
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}
.when {
  padding-top: 5px;
  text-align: right;
}
h3 {
  padding-top: 2px;
  font-size: var(--text-xl);
}
.details {
  gap: var(--space-1) var(--space-4);
}
.mark {
  width: 12px;
  height: 12px;
  margin-top: 8px;
  border: 1.5px solid var(--secret);
  border-radius: 50%;
}
.apparition {
  background: linear-gradient(90deg, var(--secret) 50%, transparent 0);
}
.manifestation {
  background: var(--secret);
}
.step {
  border: 0;
  border-radius: 2px;
  background: var(--heading);
  rotate: 45deg;
  scale: 0.85;
}
</style>
