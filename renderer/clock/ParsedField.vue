<script setup lang="ts" generic="T">
import { ref, watch } from 'vue'
import FieldFrame from '@renderer/ui/FieldFrame.vue'
import { messageOf } from '@shared/errors'

const props = defineProps<{
  text: string
  label: string
  hideLabel?: boolean
  hint?: string
  placeholder?: string
  /** Throws, saying why, for text that it cannot read. */
  parse: (text: string) => T
}>()
const emit = defineEmits<{ parsed: [value: T] }>()

const typed = ref<string | null>(null)
const error = ref<string>()

function revert(): void {
  typed.value = null
  error.value = undefined
}

function commit(event: Event): void {
  if (typed.value === null) return
  try {
    const value = props.parse(typed.value)
    revert()
    emit('parsed', value)
  } catch (problem) {
    error.value = messageOf(problem)
    event.preventDefault()
  }
}

/** The first Escape drops what was typed, and only the second closes the dialog around it. */
function abandon(event: Event): void {
  if (typed.value !== null) event.stopPropagation()
  revert()
}

watch(() => props.text, revert)
</script>

<!-- Read on Enter or on leaving, because the start of a date ("14 Harvest 10") is often another date. -->
<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint" :error="error">
    <div class="control row">
      <input
        v-bind="control"
        :ref="(input) => (input as HTMLInputElement | null)?.setCustomValidity(error ?? '')"
        class="input"
        :value="typed ?? text"
        :placeholder="placeholder"
        autocomplete="off"
        spellcheck="false"
        @input="typed = ($event.target as HTMLInputElement).value"
        @keydown.enter="commit"
        @keydown.esc="abandon"
        @blur="commit"
      />
      <slot />
    </div>
  </FieldFrame>
</template>

<style scoped>
.control {
  gap: var(--space-1);
}
</style>
