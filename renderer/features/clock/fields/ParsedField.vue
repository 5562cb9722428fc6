<script setup lang="ts" generic="T">
import { FieldFrame } from '@renderer/core/ui'
import { useForm } from '@renderer/core/ui/fields/form'
import { useTyping } from '@renderer/core/ui/fields/typing'
import { messageOf } from '@shared/base/errors'

const props = defineProps<{
  text: string
  label: string
  hideLabel?: boolean
  hint?: string
  placeholder?: string
  /** Throws, saying why, for text that it cannot read. */
  parse: (text: string) => T
  /** Says what else is wrong with a value. */
  refuse?: (value: T) => string | undefined
}>()
const emit = defineEmits<{ parsed: [value: T] }>()

function check(text: string): string | undefined {
  try {
    const value = props.parse(text)
    return props.refuse?.(value)
  } catch (problem) {
    return messageOf(problem)
  }
}

const form = useForm()
const { shown, error, type, commit, leave, revert } = useTyping(
  {
    live: false,
    label: () => props.label,
    stored: () => props.text,
    store: (text) => emit('parsed', props.parse(text)),
    check,
  },
  form,
)

/** Escape drops what is being typed. If the focus was only sent here by a refused form, it closes the dialog too. */
function abandon(event: Event): void {
  const refusedByForm = form?.tried.value && error.value
  if (revert() && !refusedByForm) event.stopPropagation()
}
</script>

<!-- The text is read on Enter or on leaving, because the start of a date ("14 Harvest 10") is often another date. -->
<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint" :error="error">
    <div class="row gap-1">
      <input
        v-bind="control"
        class="input"
        :value="shown"
        :placeholder="placeholder"
        autocomplete="off"
        spellcheck="false"
        @input="type(($event.target as HTMLInputElement).value)"
        @keydown.enter="commit"
        @keydown.esc="abandon"
        @blur="leave"
      />
      <slot />
    </div>
  </FieldFrame>
</template>
