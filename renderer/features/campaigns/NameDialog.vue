<script setup lang="ts">
import { ref, useId } from 'vue'
import { AppButton, AppDialog, AppForm, NameField } from '@renderer/core/ui'

const { initial = '' } = defineProps<{ title: string; action: string; initial?: string; width?: number }>()
const emit = defineEmits<{ named: [name: string]; close: [] }>()

const form = useId()
const name = ref(initial)

function submit(): void {
  emit('named', name.value.trim())
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" :width="width" @close="emit('close')">
    <AppForm :id="form" class="stack gap-3" @submit="submit">
      <NameField v-model="name" />
      <slot />
    </AppForm>
    <template #actions>
      <AppButton variant="primary" type="submit" :form="form">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
