<script setup lang="ts">
import FieldFrame from './FieldFrame.vue'
import { useForm } from './form'
import { useTyping } from './typing'

const props = defineProps<{
  modelValue: string
  label: string
  hideLabel?: boolean
  hint?: string
  placeholder?: string
  multiline?: boolean
  required?: boolean
  /** Stores the text only once it is finished, where each key would cost too much. */
  waits?: boolean
  /** `quiet` and `title` read as text until pointed at. A title wraps, but is stored as one line. */
  look?: 'quiet' | 'title'
  /** Offered while typing; anything else is accepted too. */
  suggestions?: readonly string[]
  /** Says what is wrong with a text. While it is wrong, the model has its value from before the typing. */
  check?: (text: string) => string | undefined
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const { shown, error, type, commit, leave } = useTyping(
  {
    get live() {
      return !props.waits
    },
    label: () => props.label,
    stored: () => props.modelValue,
    store: (text) => emit('update:modelValue', text),
    check: (text) =>
      props.required && !text.trim() ? `${props.label} cannot be blank.` : props.check?.(text),
  },
  useForm(),
)

const asOneLine = (text: string): string => text.split('\n').filter(Boolean).join(' ')

function onEnter(event: KeyboardEvent): void {
  if (props.look === 'title') event.preventDefault()
  if (props.waits) commit()
}
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint" :error="error">
    <component
      :is="multiline || look === 'title' ? 'textarea' : 'input'"
      v-bind="control"
      class="input"
      :class="[look, { quiet: look }]"
      :value="shown"
      :placeholder="placeholder"
      :list="suggestions && `${control.id}-list`"
      autocomplete="off"
      @input="type(multiline ? $event.target.value : asOneLine($event.target.value))"
      @keydown.enter="onEnter"
      @blur="leave"
    />
    <datalist v-if="suggestions" :id="`${control.id}-list`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </FieldFrame>
</template>
