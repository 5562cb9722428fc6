<script setup lang="ts">
import { MarkdownText } from '@renderer/features/notes'
import { BeingPortrait } from '@renderer/features/roster'
import { useCampaign } from '@renderer/core/storage'
import type { Spirit } from '@shared/campaign'
import { cardByline } from '../byline'

defineProps<{ spirit: Spirit }>()

const store = useCampaign()
</script>

<!-- What a GM needs in order to play a spirit. The slot is its name. -->
<template>
  <div class="stack">
    <div class="row">
      <BeingPortrait :being="spirit" :size="38" />
      <div class="grow">
        <h3><slot /></h3>
        <p class="muted small">{{ cardByline(spirit, store.rules) }}</p>
      </div>
    </div>
    <MarkdownText v-if="spirit.looks" :text="spirit.looks" />
    <MarkdownText v-if="spirit.wants" :text="spirit.wants"><span class="muted">Wants: </span></MarkdownText>
    <MarkdownText v-if="spirit.taboo" :text="spirit.taboo"><span class="muted">Taboo: </span></MarkdownText>
  </div>
</template>
