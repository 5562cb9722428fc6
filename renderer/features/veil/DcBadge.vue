<script setup lang="ts">
import { AppPopover } from '@renderer/core/ui'
import type { Reading } from '@shared/world/veil'
import DcSwatch from './DcSwatch.vue'
import ReadingPanel from './inspector/ReadingPanel.vue'

defineProps<{ reading: Reading }>()
</script>

<template>
  <AppPopover :label="`Why: DC ${reading.value}`">
    <template #trigger>
      <button type="button" class="badge rigid" title="The Veil here: show the working">
        <DcSwatch :dc="reading.value" />
      </button>
    </template>
    <ReadingPanel class="working" :reading="reading" />
  </AppPopover>
</template>

<style scoped>
.badge {
  min-height: 24px;
  border-radius: var(--radius);
}
.working {
  max-width: 320px;
}
</style>
