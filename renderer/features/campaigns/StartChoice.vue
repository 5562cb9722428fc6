<script setup lang="ts">
import { STARTS, type StartId } from './starts'

const model = defineModel<StartId>({ required: true })
</script>

<template>
  <div class="starts" role="radiogroup" aria-label="Start from">
    <label v-for="({ icon, label }, id) in STARTS" :key="id" class="card radio-tile">
      <input v-model="model" type="radio" name="start" :value="id" :tabindex="id === model ? 0 : -1" />
      <component :is="icon" :size="22" :stroke-width="1.5" />
      {{ label }}
    </label>
  </div>
</template>

<style scoped>
.starts {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-2);
}
label {
  display: grid;
  place-items: center;
  gap: var(--space-1);
  padding: var(--space-3) var(--space-1);
  color: var(--text-muted);
  font-weight: 500;
  text-align: center;
}
label:hover,
label:has(:checked) {
  border-color: var(--accent);
}
label:has(:checked) {
  background: var(--selected);
  color: var(--accent);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
</style>
