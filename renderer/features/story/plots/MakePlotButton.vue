<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { useNewRecord } from '@renderer/core/navigation'
import { AppButton } from '@renderer/core/ui'
import type { Being, Court } from '@shared/campaign'
import { plotFromWant } from './edits'

const LABEL = 'Make a plot of this'

/** A `compact` button shows only its icon. */
const { owner } = defineProps<{ owner: Being | Court; compact?: boolean }>()

const newRecord = useNewRecord('plots')
const make = (): void => newRecord((draft) => plotFromWant(draft, owner))
</script>

<!-- Goes beside a want, and shows only if there is one. -->
<template>
  <template v-if="owner.wants.trim()">
    <AppButton v-if="compact" :icon="Hourglass" :label="LABEL" @click="make" />
    <AppButton v-else class="self-start" variant="ghost" :icon="Hourglass" @click="make">{{
      LABEL
    }}</AppButton>
  </template>
</template>
