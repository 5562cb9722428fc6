<script setup lang="ts">
import { ref, useId } from 'vue'
import { AppButton, AppDialog, AppForm, TextField } from '@renderer/core/ui'
import type { FolderQuestion } from './useFolders'

const { question } = defineProps<{ question: FolderQuestion }>()
const emit = defineEmits<{ close: [] }>()

const formId = useId()
const typed = ref(question.start)

function submit(): void {
  question.answer(typed.value)
  emit('close')
}
</script>

<!-- Asks for a folder's name or path. -->
<template>
  <AppDialog :title="question.title" @close="emit('close')">
    <AppForm :id="formId" @submit="submit">
      <TextField v-model="typed" v-bind="question.field" />
    </AppForm>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="formId">{{ question.verb }}</AppButton>
    </template>
  </AppDialog>
</template>
