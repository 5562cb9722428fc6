<script setup lang="ts" generic="T extends string | number | null">
import FieldFrame from './FieldFrame.vue'

defineProps<{
  label: string
  options: readonly { value: T; label: string; disabled?: boolean }[]
  hideLabel?: boolean
  hint?: string
  look?: 'quiet'
  disabled?: boolean
}>()
const model = defineModel<T>({ required: true })
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint">
    <select v-model="model" v-bind="control" class="input" :class="look" :disabled="disabled">
      <option
        v-for="option in options"
        :key="String(option.value)"
        :value="option.value"
        :disabled="option.disabled"
      >
        {{ option.label }}
      </option>
    </select>
  </FieldFrame>
</template>

<style scoped>
select {
  height: var(--control);
  padding-inline: var(--space-1);
  text-overflow: ellipsis;
}
option {
  background: var(--raised);
}
</style>
