<script setup lang="ts">
import { StepList } from '@renderer/core/ui'
import type { Reading } from '@shared/world/veil'
import ReadingHeadline from './ReadingHeadline.vue'

defineProps<{ reading: Reading }>()
</script>

<template>
  <div class="stack">
    <ReadingHeadline :reading="reading" />
    <StepList :steps="reading.steps" sum />
  </div>
</template>
