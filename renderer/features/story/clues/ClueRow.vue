<script setup lang="ts">
import { TintedText } from '@renderer/core/ui'
import { RecordLink } from '@renderer/features/notes'
import type { Clue } from '@shared/campaign'
import FoundTick from './FoundTick.vue'

defineProps<{ clue: Clue }>()
</script>

<!-- A clue with its tick. The slot goes under its name. -->
<template>
  <li class="row align-start">
    <FoundTick :clue="clue" hide-label title="Found by the party" />
    <div class="grow">
      <RecordLink class="quiet-link serif text-lg" :target="{ table: 'clues', id: clue.id, name: clue.name }"
        ><TintedText :text="clue.name"
      /></RecordLink>
      <slot />
    </div>
  </li>
</template>
