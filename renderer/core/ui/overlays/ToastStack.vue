<script setup lang="ts">
import ToastItem from './ToastItem.vue'
import { toasts } from './toasts'
</script>

<template>
  <section class="toasts stack" aria-label="Notifications" aria-live="polite">
    <ToastItem v-for="toast in toasts" :key="toast.key" :toast="toast" />
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 80;
  bottom: var(--space-5);
  /* Toasts sit above any bar of controls at the foot of the view. */
  bottom: calc(anchor(--map-foot top, anchor(--foot top, 0px)) + var(--space-5));
  left: 50%;
  align-items: center;
  width: max-content;
  translate: -50%;
  pointer-events: none;
}
/* A dialog's own buttons are at its foot. */
body:has(> .dialog) .toasts {
  top: var(--space-2);
  bottom: auto;
}
</style>
