<script setup lang="ts">
import { Check, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo, tableIcon, useNewRecord, useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, EmptyState, ItemList, SearchField, type MenuItem } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { RecordPage } from '@renderer/features/records'
import type { Id } from '@shared/campaign'
import { cluesOf, waysIn } from '@shared/story/clues'
import CluePage from './CluePage.vue'
import { describeWays, outlineOf, rowsMatching, type OutlineRow } from './outline'
import TruthPage from './TruthPage.vue'
import WaysMeter from './WaysMeter.vue'

const store = useCampaign()
const router = useRouter()
const [newTruth, newClue] = [useNewRecord('truths'), useNewRecord('clues')]
const chosenIds = { truths: useQueryValue('truth'), clues: useQueryValue('clue') }
const filter = ref('')

const rows = computed(() => outlineOf(store.campaign))
const shown = computed(() => rowsMatching(rows.value, filter.value))
const selected = computed<OutlineRow | undefined>(
  (previous) =>
    rows.value.find(({ table, record }) => record.id === chosenIds[table].value) ??
    rows.value.find(({ id }) => id === previous?.id) ??
    rows.value[0],
)

// A record that is new, or reached by a link, shows in the list even if the filter would hide it.
watch(
  () => selected.value?.id,
  () => selected.value && !shown.value.includes(selected.value) && (filter.value = ''),
)

const addTruth = (): void => newTruth((draft) => draft.put('truths', { name: 'New truth' }))
const addClue = (truthId: Id | null): void =>
  newClue((draft) => draft.put('clues', { name: 'New clue', truthId }))
const NEW_RECORDS: MenuItem[] = [
  { label: 'New truth', run: addTruth },
  { label: 'New clue', run: () => addClue(null) },
]

function open(row?: OutlineRow): void {
  if (row) router.replace(routeTo(row.table, row.record.id)).catch(showError)
}

/** Moves on to a neighbour, so that the keyboard keeps its place in the list. */
function discard(): void {
  if (!selected.value) return
  const index = shown.value.indexOf(selected.value)
  const next = shown.value[index + 1] ?? shown.value[index - 1]
  store.discard(selected.value.table, [selected.value.record.id])
  open(next)
}

const waysTo = (truthId: Id): number => waysIn(store.campaign, truthId).length

function detail({ table, record }: OutlineRow): string {
  if (table === 'truths') {
    const clues = cluesOf(store.campaign, record.id)
    const found = clues.filter(({ foundAt }) => foundAt !== null)
    return `${describeWays(waysTo(record.id))} · ${found.length} of ${clues.length} found`
  }
  const sources = record.sources.map(({ table: from, id }) => store.campaign[from].get(id)?.name)
  return [!record.truthId && 'No truth', sources.join(', ')].filter(Boolean).join(' · ')
}
</script>

<template>
  <EmptyState
    v-if="!selected"
    :icon="tableIcon('clues')"
    title="No clues yet"
    text="Write down a truth that the party could work out, then give it three ways in: clues that places and people can give."
  >
    <AppButton variant="primary" :icon="Plus" @click="addTruth">New truth</AppButton>
    <AppButton :icon="Plus" @click="addClue(null)">New clue</AppButton>
  </EmptyState>
  <div v-else class="side-by-side">
    <div class="outline list-pane flex-column rigid">
      <div class="row padded">
        <SearchField v-model="filter" class="grow" label="Filter clues" />
        <AppMenu :items="NEW_RECORDS" align="end"
          ><AppButton :icon="Plus" label="New truth or clue"
        /></AppMenu>
      </div>
      <ItemList
        v-if="shown.length"
        v-slot="{ item }"
        label="Truths and clues"
        :items="shown"
        :selected-id="selected.id"
        :detail="detail"
        @select="open(shown.find(({ id }) => id === $event))"
        @discard="discard"
      >
        <WaysMeter v-if="item.table === 'truths'" class="truth" :ways="waysTo(item.record.id)" />
        <span v-else class="centred" :class="{ beneath: item.record.truthId }">
          <Check
            v-if="item.record.foundAt !== null"
            class="text-accent"
            :size="15"
            role="img"
            aria-label="Found"
          />
        </span>
      </ItemList>
      <p v-else class="muted padded">No truth or clue matches.</p>
    </div>
    <div :key="selected.id" class="grow scrolls-down">
      <RecordPage :table="selected.table" :record="selected.record" @discard="discard">
        <TruthPage
          v-if="selected.table === 'truths'"
          :truth="selected.record"
          @add-clue="addClue(selected.record.id)"
        />
        <CluePage v-else :clue="selected.record" />
      </RecordPage>
    </div>
  </div>
</template>

<style scoped>
.outline :deep(.item:has(.truth) .name) {
  color: var(--heading);
  font-weight: 600;
}
.outline :deep(.item:has(.beneath) > .grow) {
  align-content: center;
  align-self: stretch;
  margin-left: var(--space-1);
  padding-left: var(--space-3);
  border-left: 1px solid var(--border-strong);
}
</style>
