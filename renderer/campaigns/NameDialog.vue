<script setup lang="ts">
import { computed, ref } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import { LIMITS } from '@shared/limits'

const { initial = '' } = defineProps<{ title: string; action: string; initial?: string; width?: number }>()
const emit = defineEmits<{ named: [name: string]; close: [] }>()

const name = ref(initial)
const tooLong = computed(() => name.value.length > LIMITS.nameLength)
const ready = computed(() => name.value.trim() !== '' && !tooLong.value)

function submit(): void {
  if (!ready.value) return
  emit('named', name.value.trim())
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" :width="width" @update:open="emit('close')">
    <TextField
      v-model="name"
      label="Name"
      :hint="tooLong ? `A name has at most ${LIMITS.nameLength} characters.` : undefined"
      @keydown.enter.prevent="submit"
    />
    <slot />
    <template #actions>
      <AppButton variant="primary" :disabled="!ready" @click="submit">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>
