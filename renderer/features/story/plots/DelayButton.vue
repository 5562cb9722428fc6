<script setup lang="ts">
import { ref } from 'vue'
import { DurationField, useClock } from '@renderer/features/clock'
import { AppButton, AppPopover } from '@renderer/core/ui'
import type { Minutes } from '@shared/campaign'
import { DAY, describeDuration, HOUR } from '@shared/world/calendar'

const LENGTHS = [HOUR, DAY, 3 * DAY, 7 * DAY]

const emit = defineEmits<{ delay: [until: Minutes] }>()

const { now } = useClock()
const open = ref(false)

function delayBy(minutes: number | null): void {
  if (minutes === null) return
  open.value = false
  emit('delay', now.value + minutes)
}
</script>

<template>
  <AppPopover v-model:open="open" label="Delay the step" align="end">
    <template #trigger><AppButton>Delay…</AppButton></template>
    <div class="row gap-1">
      <AppButton v-for="length in LENGTHS" :key="length" @click="delayBy(length)">
        {{ describeDuration(length) }}
      </AppButton>
    </div>
    <DurationField label="Or delay it by" :model-value="null" @update:model-value="delayBy" />
  </AppPopover>
</template>
