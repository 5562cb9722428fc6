<script setup lang="ts">
import { LIMITS } from '@shared/base/limits'
import TextField from './TextField.vue'

defineProps<{ required?: boolean; waits?: boolean; placeholder?: string }>()
const model = defineModel<string>({ required: true })

const tooLong = (text: string): string | undefined =>
  text.length > LIMITS.nameLength ? `A seed has at most ${LIMITS.nameLength} letters.` : undefined
</script>

<!-- Few GMs want a seed, so it is folded away. The slot stands beside it. -->
<template>
  <details>
    <summary class="muted small" title="The same seed gives the same result">Use a seed</summary>
    <div class="row align-start">
      <TextField
        v-model="model"
        class="grow"
        label="Seed"
        hide-label
        :required="required"
        :waits="waits"
        :placeholder="placeholder"
        :check="tooLong"
      />
      <slot />
    </div>
  </details>
</template>

<style scoped>
.row {
  margin-top: var(--space-1);
}
</style>
