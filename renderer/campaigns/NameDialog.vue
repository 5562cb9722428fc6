<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import { LIMITS } from '@shared/limits'

const { initial = '' } = defineProps<{ title: string; action: string; initial?: string; width?: number }>()
const emit = defineEmits<{ named: [name: string]; close: [] }>()

const form = useId()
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
    <form :id="form" class="fields stack" @submit.prevent="submit">
      <TextField
        v-model="name"
        label="Name"
        :hint="tooLong ? `A name has at most ${LIMITS.nameLength} characters.` : undefined"
      />
      <slot />
    </form>
    <template #actions>
      <AppButton variant="primary" type="submit" :form="form" :disabled="!ready">{{ action }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  gap: var(--space-3);
}
</style>
