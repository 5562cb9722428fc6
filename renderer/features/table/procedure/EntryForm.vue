<script setup lang="ts">
import { ref } from 'vue'
import { AppButton, AppForm } from '@renderer/core/ui'
import type { Prompt } from '@shared/rules'
import { useProcedure } from './procedure-store'

const { prompt } = defineProps<{ prompt: Extract<Prompt, { kind: 'number' | 'text' }> }>()

const procedure = useProcedure()
const typed = ref<string | number>(prompt.initial)
</script>

<template>
  <AppForm class="entry row" @submit="procedure.answer(typed)">
    <input
      v-model="typed"
      class="input"
      :type="prompt.kind"
      :aria-label="prompt.label"
      v-bind="prompt.kind === 'number' ? { min: prompt.min, max: prompt.max } : {}"
      autocomplete="off"
      data-first
    />
    <AppButton variant="primary" type="submit">Continue</AppButton>
  </AppForm>
</template>

<style scoped>
.entry {
  --control: 36px;
}
</style>
