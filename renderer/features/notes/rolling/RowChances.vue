<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { percent } from '@shared/base/text'
import { chancesOf, diceLabel, inOneLine, plainWords, type RollTable } from '@shared/world/roll-tables'

const { table } = defineProps<{ table: RollTable; rolled: RollTable['rows'] }>()

const store = useCampaign()
const lines = computed(() => {
  const chances = chancesOf(table)
  return table.rows.map((row, at) => ({
    row,
    words: plainWords(inOneLine(row.cells), store.links().names),
    chance: percent(chances[at] ?? 0),
  }))
})
</script>

<template>
  <ul
    class="chances plain-list scrolls small"
    tabindex="0"
    :aria-label="`The chance of each row on ${diceLabel(table)}`"
  >
    <li
      v-for="({ row, words, chance }, at) in lines"
      :key="at"
      class="row"
      :class="{ 'text-accent': rolled.includes(row) }"
    >
      <span class="numbers muted rigid">{{ row.label }}</span>
      <span class="grow truncate">{{ words }}</span>
      <span class="strong rigid">{{ chance }}</span>
    </li>
  </ul>
</template>

<style scoped>
.chances {
  max-height: 220px;
  line-height: 22px;
}
.numbers {
  min-width: 32px;
  text-align: center;
}
</style>
