<script setup lang="ts">
import { DiceText } from '@renderer/features/dice'
import { splitAtSecrets } from '@shared/world/prose'

/** Dice roll if there is a `label` to roll them under. */
defineProps<{ text: string; label?: string }>()
</script>

<!-- A line of a statblock, with its secret parts tinted. -->
<template>
  <template v-for="({ text: words, secret }, index) in splitAtSecrets(text)" :key="index">
    <mark v-if="secret" class="secret-part" title="Secret">
      <template v-if="label === undefined">{{ words }}</template>
      <DiceText v-else :text="words" :label="label" />
    </mark>
    <template v-else-if="label === undefined">{{ words }}</template>
    <DiceText v-else :text="words" :label="label" />
  </template>
</template>
