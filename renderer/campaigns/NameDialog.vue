<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import TextField from '@renderer/ui/TextField.vue'

const { initial = '' } = defineProps<{ title: string; action: string; initial?: string }>()
const emit = defineEmits<{ named: [name: string]; close: [] }>()

const name = ref(initial)

function submit(): void {
  if (!name.value.trim()) return
  emit('named', name.value.trim())
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" @update:open="emit('close')">
    <TextField v-model="name" label="Name" @keydown.enter.prevent="submit" />
    <template #actions>
      <AppButton variant="primary" :disabled="!name.trim()" @click="submit">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
