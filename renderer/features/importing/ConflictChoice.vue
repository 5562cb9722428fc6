<script setup lang="ts">
import { SegmentedControl } from '@renderer/core/ui'
import type { Conflict, Resolution } from '@shared/exchange/import'
import { RESOLUTIONS } from './resolutions'

defineProps<{ conflict: Conflict }>()
const emit = defineEmits<{ resolve: [resolution: Resolution] }>()

const SIDES = [
  { side: 'ours', title: 'Here' },
  { side: 'theirs', title: 'In the vault' },
] as const
</script>

<template>
  <div class="conflict stack gap-1" role="group" :aria-label="`Conflict in ${conflict.label}`">
    <div class="row">
      <span class="small strong grow truncate">{{ conflict.label }}</span>
      <SegmentedControl
        label="What to keep"
        :model-value="conflict.resolution"
        :options="RESOLUTIONS"
        @update:model-value="emit('resolve', $event)"
      />
    </div>
    <div class="sides">
      <div
        v-for="{ side, title } in SIDES"
        :key="side"
        :class="{ kept: [side, 'both'].includes(conflict.resolution) }"
      >
        <span class="small muted">{{ title }}</span>
        <p v-if="conflict[side].trim()">{{ conflict[side] }}</p>
        <p v-else class="muted">Nothing</p>
      </div>
    </div>
    <p v-if="conflict.isOlder" class="small muted">
      The vault is as it was before an earlier import. Take it if you undid that change on purpose.
    </p>
    <p v-if="conflict.isValue && conflict.theirs && conflict.resolution === 'both'" class="small muted">
      This keeps the value here, and writes the vault’s under Secrets.
    </p>
  </div>
</template>

<style scoped>
.conflict {
  padding: var(--space-2) 0;
  border-bottom: 1px solid var(--border);
}
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}
.sides > div {
  padding: var(--space-1) var(--space-2);
  border: 1px dashed var(--border);
  border-radius: var(--radius);
  color: var(--text-muted);
}
.sides > .kept {
  border-style: solid;
  background: var(--selected);
  color: inherit;
}
.sides p {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
