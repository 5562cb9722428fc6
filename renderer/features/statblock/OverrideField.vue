<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { diceProblem } from '@renderer/features/dice'
import { AppButton, NumberField, TextField } from '@renderer/core/ui'
import { LIMITS } from '@shared/base/limits'
import type { Derived } from '@shared/rules'

defineProps<{ derived: Derived }>()
const emit = defineEmits<{ override: [value: number | string | null] }>()

/** A distance or a time can have a fraction, which a count or a percentage cannot. */
const isMeasure = ({ unit }: Derived): boolean => unit !== '' && unit !== '%'
</script>

<template>
  <div class="override row line-above align-start">
    <NumberField
      v-if="derived.type === 'number'"
      class="grow"
      label="Override"
      placeholder="By the rules"
      :decimals="isMeasure(derived)"
      :min="derived.signed ? -LIMITS.override : 0"
      :max="LIMITS.override"
      :model-value="derived.overridden ? Number(derived.value) : null"
      @update:model-value="emit('override', $event)"
    />
    <TextField
      v-else
      class="grow"
      label="Override"
      placeholder="By the rules"
      :check="derived.type === 'dice' ? diceProblem : undefined"
      :model-value="derived.overridden ? String(derived.value) : ''"
      @update:model-value="emit('override', $event.trim() || null)"
    />
    <AppButton :icon="RotateCcw" :disabled="!derived.overridden" @click="emit('override', null)"
      >Reset</AppButton
    >
  </div>
</template>

<style scoped>
.override {
  max-width: 340px;
  padding-top: var(--space-2);
}
/* The button stays level with the input, whether or not an error shows beneath it. */
.override > :last-child {
  margin-top: 20px;
}
</style>
