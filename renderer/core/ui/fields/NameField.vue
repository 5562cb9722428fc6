<script setup lang="ts">
import { LIMITS } from '@shared/base/limits'
import TextField from './TextField.vue'

const { label = 'Name', refuse } = defineProps<{
  label?: string
  optional?: boolean
  /** Says what else is wrong with a name. */
  refuse?: (text: string) => string | undefined
}>()
const model = defineModel<string>({ required: true })

const check = (text: string): string | undefined =>
  text.length > LIMITS.nameLength ? `At most ${LIMITS.nameLength} characters.` : refuse?.(text)
</script>

<template>
  <TextField v-model="model" :label="label" :required="!optional" :check="check" />
</template>
