<script setup lang="ts">
import { ENOUGH_WAYS } from '@shared/story/clues'

defineProps<{ ways: number }>()
</script>

<!-- A pip for each way in that a truth needs, filled if it has it. -->
<template>
  <span
    class="meter rigid"
    :class="ways < ENOUGH_WAYS ? 'text-warning' : 'text-accent'"
    role="img"
    :aria-label="ways < ENOUGH_WAYS ? 'Too few ways in' : 'Enough ways in'"
  >
    <i v-for="pip in ENOUGH_WAYS" :key="pip" :class="{ filled: pip <= ways }" />
  </span>
</template>

<style scoped>
.meter {
  display: inline-flex;
  gap: 3px;
}
i {
  width: 8px;
  height: 8px;
  border: 1px solid;
  border-radius: 50%;
}
.filled {
  background: currentColor;
}
</style>
