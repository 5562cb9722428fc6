<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { watchEffect } from 'vue'
import AppButton from '../AppButton.vue'
import { dismissToast, type Toast } from './toasts'

const { toast } = defineProps<{ toast: Toast }>()

const isError = toast.tone === 'error'
const { start, stop } = useTimeoutFn(() => dismissToast(toast), isError ? 15_000 : 6000)

watchEffect(() => toast.action?.available() === false && dismissToast(toast))

function act(): void {
  dismissToast(toast)
  toast.action?.run()
}
</script>

<template>
  <div
    class="toast floating row"
    :class="{ error: isError }"
    :role="isError ? 'alert' : undefined"
    @pointerenter="stop"
    @pointerleave="start()"
    @focusin="stop"
    @focusout="start()"
  >
    <CircleAlert v-if="isError" class="text-danger" :size="16" />
    <p class="grow">{{ toast.message }}</p>
    <AppButton v-if="toast.action" @click="act">{{ toast.action.label }}</AppButton>
    <AppButton :icon="X" label="Dismiss" @click="dismissToast(toast)" />
  </div>
</template>

<style scoped>
.toast {
  max-width: min(560px, 90vw);
  padding: 6px 6px 6px var(--space-4);
  pointer-events: auto;
}
.error {
  border-color: var(--danger);
}
</style>
