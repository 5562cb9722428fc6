<script setup lang="ts">
import { AppButton } from '@renderer/core/ui'
import { formatNumber } from '@shared/base/text'

defineProps<{ total: number }>()
const listed = defineModel<number>({ required: true })
</script>

<template>
  <AppButton v-if="total > listed" variant="ghost" @click="listed *= 2"
    >Show {{ formatNumber(Math.min(listed, total - listed)) }} more{{
      total > 2 * listed ? ` of ${formatNumber(total)}` : ''
    }}</AppButton
  >
</template>
