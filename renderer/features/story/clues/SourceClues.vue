<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Subject } from '@shared/campaign'
import { cluesFrom } from '@shared/story/clues'
import ClueRow from './ClueRow.vue'

const { source } = defineProps<{ source: Subject }>()

const store = useCampaign()
const clues = computed(() => cluesFrom(store.campaign, source))
</script>

<!-- The clues that a place or being can give, if there are any. -->
<template>
  <div v-if="clues.length" class="stack gap-0">
    <p class="muted small" aria-hidden="true">Clues to give</p>
    <ul class="plain-list" aria-label="Clues to give">
      <ClueRow v-for="clue in clues" :key="clue.id" :clue="clue" />
    </ul>
  </div>
</template>
