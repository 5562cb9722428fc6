<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Sheet } from '@shared/campaign'
import type { SheetRules } from '@shared/rules'

const { sheetRules, sheet } = defineProps<{ sheetRules: SheetRules; sheet: Sheet }>()

const store = useCampaign()
const problems = computed(() => sheetRules.problems(sheet, store.rules))
</script>

<template>
  <div v-if="problems.length" class="notice" role="status">
    <strong>Against the rules, but allowed</strong>
    <p v-for="problem in problems" :key="problem">{{ problem }}</p>
  </div>
</template>
