<script setup lang="ts">
import { upperFirst, xor } from 'es-toolkit'
import { useCampaign } from '@renderer/core/storage'
import { CheckField, TintedText } from '@renderer/core/ui'
import type { Being, BeingTable } from '@shared/campaign'
import BeingPortrait from '../BeingPortrait.vue'
import { rosterSummary } from '../beings'

defineProps<{ beings: Being[]; table: BeingTable }>()
const previewed = defineModel<number>('previewed', { required: true })
const leftOut = defineModel<number[]>('leftOut', { required: true })

const store = useCampaign()
</script>

<template>
  <ul class="plain-list" :aria-label="`Generated ${table}`">
    <li v-for="(being, index) in beings" :key="index" class="row">
      <CheckField
        hide-label
        :label="`Add ${being.name}`"
        :model-value="!leftOut.includes(index)"
        @update:model-value="leftOut = xor(leftOut, [index])"
      />
      <button type="button" class="item grow" :aria-current="index === previewed" @click="previewed = index">
        <BeingPortrait v-if="table === 'spirits'" :being="being" :size="24" />
        <span class="serif truncate text-lg"><TintedText :text="being.name" /></span>
        <span class="summary muted small truncate">{{
          being.tags.map(upperFirst).join() || rosterSummary(being, [], store.rules)
        }}</span>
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
