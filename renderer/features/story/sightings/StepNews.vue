<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { RefLink } from '@renderer/features/records'
import { shortened } from '@shared/base/text'
import type { Minutes, PlotStep } from '@shared/campaign'
import { bareWords, namesOf } from '@shared/world/prose'
import NewsItem from './NewsItem.vue'

const LONGEST = 400

const { step } = defineProps<{ step: PlotStep; at: Minutes }>()

const store = useCampaign()
const brief = (text: string): string => shortened(bareWords(text, namesOf(store.campaign)).trim(), LONGEST)
const words = computed(() => brief(step.words))
const omen = computed(() => brief(step.omen))
</script>

<template>
  <NewsItem :at="at" :title="step.name" mark="step">
    <p v-if="words">{{ words }}</p>
    <p v-if="omen" class="muted">The party might notice: {{ omen }}</p>
    <template #details>
      <RefLink :to="{ table: 'plots', id: step.plotId }" />
      <RefLink v-if="step.locationId" :to="{ table: 'locations', id: step.locationId }" />
    </template>
  </NewsItem>
</template>
