<script setup lang="ts">
import { splitAtDice } from '@shared/base/dice'
import DiceButton from './DiceButton.vue'

defineProps<{ text: string; label?: string }>()
</script>

<!-- Plain text in which every dice expression rolls. -->
<template>
  <template v-for="(part, index) in splitAtDice(text)" :key="index">
    <DiceButton v-if="part.dice" :expression="part.text" :label="label" />
    <template v-else>{{ part.text }}</template>
  </template>
</template>
