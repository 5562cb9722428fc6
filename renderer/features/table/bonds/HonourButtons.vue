<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Bond } from '@shared/campaign'
import { paymentsOwed, settleBond } from '@shared/play'
import { formatNumber } from '@shared/base/text'

const { bond } = defineProps<{ bond: Bond }>()

const store = useCampaign()
const { calendar, now } = useClock()
const owed = computed(() => paymentsOwed(calendar.value, bond, now.value))

const settle = (payments: number): void =>
  store.edit('Honour a bond', (draft) => settleBond(draft, bond, payments))
</script>

<template>
  <div class="row gap-1 rigid">
    <AppButton :icon="Check" title="Pays the oldest date" @click="settle(1)"
      ><template v-if="owed > 1">Honour one</template><slot v-else
    /></AppButton>
    <AppButton v-if="owed > 1" :label="`Honour all ${formatNumber(owed)} payments`" @click="settle(owed)"
      >All {{ formatNumber(owed) }}</AppButton
    >
  </div>
</template>
