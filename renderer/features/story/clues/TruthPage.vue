<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { BacklinkList, MarkdownField } from '@renderer/features/notes'
import type { Truth } from '@shared/campaign'
import { cluesOf, ENOUGH_WAYS, waysIn } from '@shared/story/clues'
import RecordTies from '../courts/RecordTies.vue'
import ClueRow from './ClueRow.vue'
import ClueWays from './ClueWays.vue'
import { describeWays } from './outline'
import WaysMeter from './WaysMeter.vue'

const { truth } = defineProps<{ truth: Truth }>()
const emit = defineEmits<{ addClue: [] }>()

const store = useCampaign()
const clues = computed(() => cluesOf(store.campaign, truth.id))
const ways = computed(() => waysIn(store.campaign, truth.id).length)

const write = (notes: string): unknown =>
  store.edit('Edit the truth', (draft) => draft.update('truths', truth.id, { notes }))
</script>

<template>
  <MarkdownField
    class="words"
    label="The whole truth"
    placeholder="What really happened. Players never see a truth."
    :model-value="truth.notes"
    @update:model-value="write"
  />
  <div class="notice stack gap-1" :class="{ info: ways >= ENOUGH_WAYS }">
    <p class="row">
      <WaysMeter :ways="ways" />
      <strong>{{ describeWays(ways) }}.</strong>
      <template v-if="ways < ENOUGH_WAYS"
        >Add {{ ENOUGH_WAYS - ways }} more, or the party may never learn it.</template
      >
    </p>
    <p class="muted small">
      Each place, living being or plot step that can give one of its clues counts once. A clue that is found
      always counts.
    </p>
  </div>
  <ul v-if="clues.length" class="plain-list stack gap-3" aria-label="Its clues">
    <ClueRow v-for="clue in clues" :key="clue.id" :clue="clue"><ClueWays :clue="clue" /></ClueRow>
  </ul>
  <AppButton class="self-start" :icon="Plus" @click="emit('addClue')">Add a clue to it</AppButton>
  <RecordTies :subject="{ table: 'truths', id: truth.id }" />
  <BacklinkList :target="{ table: 'truths', id: truth.id, name: truth.name }" />
</template>

<style scoped>
.words {
  --text-height: 4rem;
  --text-padding: var(--space-2) var(--space-3);
  font: 1.0625rem / 1.5 var(--font-serif);
}
.words :deep(.page) {
  border-left: 3px solid var(--secret);
}
</style>
