<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import FieldFrame from './FieldFrame.vue'
import { asGesture, type Gesture } from './gesture'
import { showToast } from './toasts'

const props = defineProps<{
  modelValue: string
  label: string
  hideLabel?: boolean
  hint?: string
  placeholder?: string
  multiline?: boolean
  required?: boolean
  /** `quiet` and `title` read as text until pointed at. */
  look?: 'quiet' | 'title'
  /** Offered while typing; anything else is accepted too. */
  suggestions?: readonly string[]
  /** Says what is wrong with a text. While it is wrong, the model has its value from before the typing. */
  check?: (text: string) => string | undefined
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

// Kept apart from the model, so that half-typed text such as "-" or "1." stays on screen.
const typed = ref<string | null>(null)
let before = ''
let gesture: Gesture = {}
let typing = false

const error = computed(() => {
  if (typed.value === null) return undefined
  return props.required && !typed.value.trim()
    ? `${props.label} cannot be blank.`
    : props.check?.(typed.value)
})

function onInput(event: Event): void {
  const { value } = event.target as HTMLInputElement
  if (typed.value === null) before = props.modelValue
  typed.value = value
  const send = (text: string): void => asGesture(gesture, () => emit('update:modelValue', text))
  typing = true
  if (!error.value) send(value)
  // The right start of a wrong text, such as the 2 of "2d6", must not be left behind.
  else if (!gesture.takeBack?.() && props.modelValue !== before) send(before)
  queueMicrotask(() => (typing = false))
}

function finish(): void {
  typed.value = null
  gesture = {}
}

function leave(): void {
  const text = typed.value?.trim()
  if (text && error.value) showToast({ message: `${props.label}: “${text}” was not kept. ${error.value}` })
  finish()
}

// A change from elsewhere, such as an undo or another record being selected, replaces what was typed.
watch(
  () => props.modelValue,
  () => typing || finish(),
)
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="hideLabel" :hint="hint" :error="error">
    <component
      :is="multiline ? 'textarea' : 'input'"
      v-bind="control"
      class="input"
      :class="[look, { quiet: look }]"
      :value="typed ?? modelValue"
      :placeholder="placeholder"
      :list="suggestions && `${control.id}-list`"
      autocomplete="off"
      @input="onInput"
      @blur="leave"
    />
    <datalist v-if="suggestions" :id="`${control.id}-list`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
  </FieldFrame>
</template>
