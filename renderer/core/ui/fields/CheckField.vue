<script setup lang="ts">
import { withoutMarks } from '@shared/base/secrets'

defineProps<{ label: string; hideLabel?: boolean; disabled?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="check">
    <input v-model="model" type="checkbox" :disabled="disabled" />
    <span :class="{ 'sr-only': hideLabel }"
      ><slot>{{ withoutMarks(label) }}</slot></span
    >
  </label>
</template>

<style scoped>
.check {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: 24px;
  cursor: pointer;
}
input {
  flex: none;
  width: 15px;
  height: 15px;
  margin: 0;
}
</style>
