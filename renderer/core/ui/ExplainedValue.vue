<script setup lang="ts">
import type { Step } from '@shared/base/explained'
import { withoutMarks } from '@shared/base/secrets'
import AppPopover from './overlays/AppPopover.vue'
import StepList from './StepList.vue'

defineProps<{ label: string; steps: readonly Step[]; sum?: boolean }>()
</script>

<!-- A number that opens its reasons. `extra` goes below them, for an override or a link. -->
<template>
  <AppPopover :label="`Why: ${label}`">
    <template #trigger>
      <button type="button" class="explained" :title="withoutMarks(`${label}: show the working`)">
        <slot />
      </button>
    </template>
    <p class="eyebrow">{{ withoutMarks(label) }}</p>
    <StepList class="working" :steps="steps" :sum="sum" />
    <slot name="extra" />
  </AppPopover>
</template>

<style scoped>
.explained {
  border-radius: 3px;
}
.working {
  max-width: 340px;
}
</style>
