<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref, watch } from 'vue'
import { AppButton, AppForm } from '@renderer/core/ui'

const { refuse } = defineProps<{
  label: string
  placeholder: string
  /** Says why a text cannot be added. */
  refuse?: (text: string) => string | undefined
}>()
const emit = defineEmits<{ add: [text: string] }>()

const typed = ref('')
const problem = ref<string>()
watch(typed, () => (problem.value = undefined))

function add(): void {
  const text = typed.value.trim()
  problem.value = refuse?.(text)
  if (problem.value) return
  if (text) emit('add', text)
  typed.value = ''
}
</script>

<!-- Adds something by its name, and keeps the focus for the next. -->
<template>
  <AppForm class="row gap-1" @submit="add">
    <Plus class="muted" :size="14" />
    <input
      v-model="typed"
      class="input quiet"
      :aria-label="label"
      :aria-invalid="Boolean(problem)"
      :placeholder="placeholder"
    />
    <p v-if="problem" class="problem small text-danger" role="alert">{{ problem }}</p>
    <AppButton v-if="typed.trim()" type="submit">Add</AppButton>
  </AppForm>
</template>

<style scoped>
.problem {
  flex: none;
}
svg {
  margin-inline: 2px;
}
</style>
