<script setup lang="ts">
import { LIMITS } from '@shared/base/limits'
import TextField from './TextField.vue'

const { label = 'Name' } = defineProps<{ label?: string; optional?: boolean }>()
const model = defineModel<string>({ required: true })

const check = (text: string): string | undefined =>
  text.length > LIMITS.nameLength ? `At most ${LIMITS.nameLength} characters.` : undefined
</script>

<template>
  <TextField v-model="model" :label="label" :required="!optional" :check="check" />
</template>
