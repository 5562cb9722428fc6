<script setup lang="ts" generic="T extends string | number">
import { useId, type Component } from 'vue'

defineProps<{
  label: string
  options: readonly { value: T; label: string; icon?: Component }[]
  iconsOnly?: boolean
}>()
const model = defineModel<T>({ required: true })

const group = useId()
</script>

<template>
  <div class="segments rigid" role="radiogroup" :aria-label="label">
    <label
      v-for="option in options"
      :key="option.value"
      class="radio-tile"
      :title="iconsOnly ? option.label : undefined"
    >
      <input v-model="model" type="radio" :name="group" :value="option.value" />
      <component :is="option.icon" v-if="option.icon" :size="15" />
      <span :class="{ 'sr-only': iconsOnly }">{{ option.label }}</span>
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex-wrap: wrap;
  max-width: 100%;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--hover);
}
label {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: 24px;
  padding: 0 9px;
  border-radius: 4px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}
label:has(:checked) {
  background: var(--raised);
  color: var(--text);
  box-shadow: 0 0 0 1px var(--border-strong);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
</style>
