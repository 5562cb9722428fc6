<script setup lang="ts">
import { TintedText } from '@renderer/core/ui'
import { secretCutAt } from '@shared/base/secrets/cuts'

defineProps<{ lines: readonly string[] }>()

const ARROW = ' → '

/** A roll's line ends with an arrow and its outcome. An arrow inside a secret part must not cut it in two. */
function parts(line: string): { text: string; outcome: string } {
  const cut = line.lastIndexOf(ARROW)
  return cut < 0 || secretCutAt(line, cut)
    ? { text: line, outcome: '' }
    : { text: line.slice(0, cut + ARROW.length), outcome: line.slice(cut + ARROW.length) }
}
</script>

<template>
  <ul v-if="lines.length" class="lines plain-list">
    <li v-for="({ text, outcome }, index) in lines.map(parts)" :key="index">
      <TintedText :text="text" /><strong v-if="outcome" class="text-accent strong"
        ><TintedText :text="outcome"
      /></strong>
    </li>
  </ul>
</template>

<style scoped>
li + li {
  margin-top: 0.3em;
}
</style>
