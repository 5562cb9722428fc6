<script setup lang="ts">
import type { Component } from 'vue'
import { withoutMarks } from '@shared/base/secrets'
import { useForm } from './fields/form'

const {
  variant,
  type = 'button',
  pressed = undefined,
} = defineProps<{
  /** By default a button with words is plain, and one with only an icon is a ghost. */
  variant?: 'plain' | 'primary' | 'ghost' | 'danger'
  type?: 'button' | 'submit'
  icon?: Component
  /** The name and tooltip of a button that shows only its icon. */
  label?: string
  /** A button that is given this is a toggle. */
  pressed?: boolean
}>()

const form = useForm()

/** The primary button of a form or dialog does nothing while one of its fields is wrong. */
function guard(event: Event): void {
  if (variant !== 'primary' || !form || form.accepts()) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** A field that is left at the press can show a message or a preview, which moves the button from under the click. */
function keepFocus(event: Event): void {
  if (variant === 'primary' && form) event.preventDefault()
}
</script>

<template>
  <button
    :type="type"
    class="button"
    :class="[variant ?? ($slots.default ? 'plain' : 'ghost'), { square: !$slots.default }]"
    :aria-label="label"
    :title="label && withoutMarks(label)"
    :aria-pressed="pressed"
    @mousedown="keepFocus"
    @click.capture="guard"
  >
    <component :is="icon" v-if="icon" :size="15" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control);
  padding: 0 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--raised);
  font: 500 var(--text-md) var(--font-sans);
  white-space: nowrap;
  transition: background var(--quick);
}
.square {
  width: var(--control);
  padding: 0;
}
.ghost {
  border-color: transparent;
  background: none;
  color: var(--text-muted);
}
.danger {
  color: var(--danger);
}
.button:hover:enabled {
  background: var(--hover);
}
.ghost:hover:enabled {
  color: var(--text);
}
.primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}
.primary:hover:enabled {
  background: color-mix(in srgb, var(--accent) 85%, var(--text));
}
.button[aria-pressed='true'],
.button[aria-pressed='true']:hover {
  background: var(--selected);
  color: var(--accent);
}
.button:disabled {
  opacity: 0.45;
  cursor: default;
}
</style>
