<script setup lang="ts" generic="R extends { id: string; name: string }">
import { Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { tableIcon, useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, ItemList, SearchField } from '@renderer/core/ui'
import { wordFilter } from '@shared/base/word-filter'
import { NOUNS, searchedWords, type TableWith } from '@shared/campaign'

const { table, records } = defineProps<{
  table: TableWith<'route'> & TableWith<'icon'>
  /** In the order of the list. */
  records: R[]
  /** The line under a record's name. */
  detail: (record: R) => string
  /** What such records are for, said while there are none. */
  invitation: string
}>()
const emit = defineEmits<{ add: [] }>()

const store = useCampaign()
const noun = NOUNS[table]
const chosenId = useQueryValue(noun)
const filter = ref('')

const find = computed(() => wordFilter(records, (record) => searchedWords(table, record).join(' ')))
const shown = computed(() => find.value(filter.value))
const withId = (id?: string | null): R | undefined => records.find((record) => record.id === id)
/** With none chosen, the first is selected. It stays open even if an edit moves it down the list. */
const selected = computed<R | undefined>(
  (previous) => withId(chosenId.value) ?? withId(previous?.id) ?? records[0],
)

// A record that is new, or reached by a link, shows in the list even if the filter would hide it.
watch(chosenId, () => selected.value && !shown.value.includes(selected.value) && (filter.value = ''))

/** Moves on to a neighbour, so that the keyboard keeps its place in the list. */
function discard(): void {
  if (!selected.value) return
  const index = shown.value.indexOf(selected.value)
  const next = shown.value[index + 1] ?? shown.value[index - 1]
  store.discard(table, [selected.value.id])
  if (next) chosenId.value = next.id
}
</script>

<!-- A table's records in a list, with the chosen one open beside it. -->
<template>
  <EmptyState v-if="!selected" :icon="tableIcon(table)" :title="`No ${noun}s yet`" :text="invitation">
    <AppButton variant="primary" :icon="Plus" @click="emit('add')">New {{ noun }}</AppButton>
    <slot name="start" />
  </EmptyState>
  <div v-else class="side-by-side">
    <div class="list-pane flex-column rigid">
      <div class="row padded">
        <SearchField v-model="filter" class="grow" :label="`Filter ${noun}s`" />
        <AppButton :icon="Plus" :label="`New ${noun}`" @click="emit('add')" />
      </div>
      <ItemList
        v-if="shown.length"
        v-slot="{ item }"
        :label="`All ${noun}s`"
        :items="shown"
        :selected-id="selected.id"
        :detail="detail"
        @select="chosenId = $event"
        @discard="discard"
      >
        <slot name="marks" :record="item" />
      </ItemList>
      <p v-else class="muted padded">No {{ noun }} matches.</p>
    </div>
    <div :key="selected.id" class="grow scrolls-down">
      <slot :record="selected" :discard="discard" />
    </div>
  </div>
</template>
