<script setup lang="ts">
import { xor } from 'es-toolkit'
import { useCampaign } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'
import type { Spirit } from '@shared/campaign'
import { rosterSummary } from '../beings'

defineProps<{ spirits: Spirit[] }>()
const previewed = defineModel<number>('previewed', { required: true })
const leftOut = defineModel<number[]>('leftOut', { required: true })

const store = useCampaign()
</script>

<template>
  <ul class="plain-list" aria-label="Generated spirits">
    <li v-for="(spirit, index) in spirits" :key="index" class="row">
      <CheckField
        hide-label
        :label="`Add ${spirit.name}`"
        :model-value="!leftOut.includes(index)"
        @update:model-value="leftOut = xor(leftOut, [index])"
      />
      <button type="button" class="item grow" :aria-current="index === previewed" @click="previewed = index">
        <span class="serif truncate text-lg">{{ spirit.name }}</span>
        <span class="summary muted small truncate">{{ rosterSummary(spirit, [], store.rules) }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.summary {
  flex: 1;
  text-align: right;
}
</style>
