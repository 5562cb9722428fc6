<script setup lang="ts">
import { BeingPortrait } from '@renderer/roster'
import type { Spirit } from '@shared/campaign'
import { bylineOf } from '../byline'

defineProps<{ spirit: Spirit }>()
</script>

<!-- What a GM needs in order to play a spirit. The slot is its name. -->
<template>
  <div class="stack">
    <div class="row">
      <BeingPortrait :being="spirit" :size="38" />
      <div class="grow">
        <h3><slot /></h3>
        <p class="muted small">{{ bylineOf(spirit) }}</p>
      </div>
    </div>
    <p v-if="spirit.looks">{{ spirit.looks }}</p>
    <p v-if="spirit.wants"><span class="muted">Wants:</span> {{ spirit.wants }}</p>
    <p v-if="spirit.taboo"><span class="muted">Taboo:</span> {{ spirit.taboo }}</p>
  </div>
</template>
