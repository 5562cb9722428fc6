<script setup lang="ts" generic="T extends string | number | null">
import { ChevronDown } from '@lucide/vue'
import { ref } from 'vue'
import { withoutMarks } from '@shared/base/secrets'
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

/** Tells the shortcuts that the next letter is not meant to choose an option. */
const clicked = ref(false)
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint">
    <div class="select">
      <select
        v-model="model"
        v-bind="control"
        :data-clicked="clicked || undefined"
        class="input"
        :class="look"
        :disabled="disabled"
        @pointerdown="clicked = true"
        @blur="clicked = false"
      >
        <option
          v-for="option in options"
          :key="String(option.value)"
          :value="option.value"
          :disabled="option.disabled"
        >
          {{ withoutMarks(option.label) }}
        </option></select
      ><ChevronDown :size="14" class="muted" />
    </div>
  </FieldFrame>
</template>

<style scoped>
.select {
  position: relative;
  display: flex;
}
select {
  height: var(--control);
  padding-right: 26px;
  appearance: none;
}
svg {
  position: absolute;
  top: 7px;
  right: 7px;
  pointer-events: none;
}
.quiet:not(:hover, :focus) + svg {
  opacity: 0;
}
option {
  background: var(--raised);
}
</style>
