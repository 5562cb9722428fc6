<script setup lang="ts">
import type { Court } from '@shared/campaign'
import { inkOfCourt } from '@shared/story/courts'

defineProps<{ court: Court }>()
</script>

<!-- The ring that marks a court's territory on the map. -->
<template>
  <span class="court-mark rigid" :style="{ color: inkOfCourt(court) }" />
</template>

<style scoped>
.court-mark {
  display: inline-block;
  width: 12px;
  height: 12px;
  border: 2.5px solid;
  border-radius: 50%;
  background: color-mix(in srgb, currentColor 25%, transparent);
}
</style>
