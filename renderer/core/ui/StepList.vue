<script setup lang="ts">
import type { Step } from '@shared/base/explained'
import { withoutMarks } from '@shared/base/secrets'
import { formatNumber, signed } from '@shared/base/text'

/** `sum` says that the steps add up, so each after the first carries its sign. */
const { steps, sum } = defineProps<{ steps: readonly Step[]; sum?: boolean }>()

function shown({ value }: Step, index: number): string {
  if (typeof value === 'string') return value
  return sum && index > 0 ? signed(value) : formatNumber(value)
}
</script>

<template>
  <ul class="steps plain-list">
    <li v-for="(step, index) in steps" :key="index" :class="{ lost: !step.counted }">
      <span class="value strong">{{ shown(step, index) }}</span>
      <span>
        {{ withoutMarks(step.label) }}
        <span v-if="step.why || !step.counted" class="muted small block">{{
          withoutMarks(step.why ?? 'Not counted')
        }}</span>
      </span>
    </li>
  </ul>
</template>

<style scoped>
.steps {
  display: grid;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  gap: 3px var(--space-3);
}
li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
.value {
  min-width: 22px;
  text-align: right;
}
.lost {
  color: var(--text-muted);
}
.lost .value {
  font-weight: 400;
  text-decoration: line-through;
}
</style>
