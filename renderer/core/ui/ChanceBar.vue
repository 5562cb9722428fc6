<script setup lang="ts">
defineProps<{ chance: number }>()
</script>

<!-- A row that is shaded from the left in proportion to a chance. -->
<template>
  <li class="chance row" :style="{ '--share': `${chance * 100}%` }"><slot /></li>
</template>

<style scoped>
.chance {
  min-height: 32px;
  padding: 2px var(--space-2);
  border-radius: var(--radius);
  background: linear-gradient(to right, var(--selected) var(--share), var(--bg) 0);
  font-size: 0.875rem;
}
.chance + .chance {
  margin-top: 3px;
}
</style>
