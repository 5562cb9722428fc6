<script setup lang="ts">
import { useId } from 'vue'
import { withoutMarks } from '@shared/base/secrets'

defineProps<{ label: string; hideLabel?: boolean; hint?: string; error?: string }>()

const id = useId()
</script>

<!-- The label, hint and error around one control. The slot's `control` goes on the control with v-bind. -->
<template>
  <div class="field stack">
    <label :for="id" :class="hideLabel ? 'sr-only' : 'muted small'">{{ withoutMarks(label) }}</label>
    <slot
      :control="{ id, 'aria-invalid': !!error, 'aria-describedby': error || hint ? `${id}-note` : undefined }"
    />
    <p
      v-if="error || hint"
      :id="`${id}-note`"
      class="small"
      :class="error ? 'text-danger' : 'muted'"
      :role="error ? 'alert' : undefined"
    >
      {{ error || hint }}
    </p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  gap: 3px;
}
</style>
