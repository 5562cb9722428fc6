<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { AppButton, AppForm } from '@renderer/core/ui'

defineProps<{ label: string; placeholder: string }>()
const emit = defineEmits<{ add: [text: string] }>()

const typed = ref('')

function add(): void {
  if (typed.value.trim()) emit('add', typed.value.trim())
  typed.value = ''
}
</script>

<!-- Adds something by its name, and keeps the focus for the next. -->
<template>
  <AppForm class="row gap-1" @submit="add">
    <Plus class="muted" :size="14" />
    <input v-model="typed" class="input quiet" :aria-label="label" :placeholder="placeholder" />
    <AppButton v-if="typed.trim()" type="submit">Add</AppButton>
  </AppForm>
</template>

<style scoped>
svg {
  margin-inline: 2px;
}
</style>
