<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed, ref } from 'vue'
import { DeletedCampaigns } from '@renderer/features/campaigns'
import { formatAge, useCampaign, useLibrary } from '@renderer/core/storage'
import { AppButton, EmptyState, SearchField, TintedText } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { removalsIn, restoreDiscarded, unusedPictures, type Draft, type TrashEntry } from '@shared/campaign'
import { counted, fold } from '@shared/base/text'

const PAGE = 100

const store = useCampaign()
const library = useLibrary()
const search = ref('')
const shown = ref(PAGE)

/** Newest first. A search also finds what went with a deletion, such as a room in a deleted keep. */
const entries = computed(() => {
  const wanted = fold(search.value)
  const matches = (entry: TrashEntry): boolean =>
    [entry.name, ...removalsIn(entry).map(({ before }) => String(before.name ?? ''))].some((name) =>
      fold(name).includes(wanted),
    )
  return [...store.campaign.trash.values()].reverse().filter((entry) => !wanted || matches(entry))
})

const unused = computed(() => unusedPictures(store.campaign))
const isEmpty = computed(() => store.campaign.trash.size + unused.value.length === 0)

function act(label: string, message: () => string, change: (draft: Draft) => void): void {
  const before = store.campaign
  store.edit(label, change)
  if (store.campaign !== before) showToast({ message: message(), action: store.undoAction() })
}

const restore = ({ id, name }: TrashEntry): void =>
  act(
    `Restore ${name}`,
    () =>
      store.campaign.trash.has(id)
        ? `Restored part of ${name}. The rest is still here.`
        : `Restored ${name}.`,
    (draft) => restoreDiscarded(draft, id),
  )

const purge = ({ id, name }: TrashEntry): void =>
  act(
    `Remove ${name} from the trash`,
    () => `Removed ${name} from the trash.`,
    (draft) => draft.remove('trash', [id]),
  )

const empty = (): void =>
  act(
    'Empty the trash',
    () => 'Emptied the trash.',
    (draft) => {
      draft.remove('trash', store.campaign.trash.keys())
      draft.remove(
        'pictures',
        unusedPictures(draft.campaign).map(({ id }) => id),
      )
    },
  )
</script>

<template>
  <div v-if="!isEmpty || library.trashed.length > 0" class="trash stack gap-3">
    <template v-if="!isEmpty">
      <div class="row">
        <h2 class="grow">Deleted from this campaign</h2>
        <SearchField v-model="search" label="Find in the trash" />
        <AppButton @click="empty">Empty the trash</AppButton>
      </div>
      <ul v-if="entries.length > 0" class="plain-list card" aria-label="Deleted things">
        <li v-for="entry in entries.slice(0, shown)" :key="entry.id" class="row">
          <span class="grow truncate"><TintedText :text="upperFirst(entry.name)" /></span>
          <span class="muted small">deleted {{ formatAge(entry.deletedAt) }}</span>
          <AppButton :label="`Restore ${entry.name}`" @click="restore(entry)">Restore</AppButton>
          <AppButton :icon="Trash2" :label="`Remove ${entry.name} from the trash`" @click="purge(entry)" />
        </li>
      </ul>
      <p v-else-if="search" class="muted">Nothing matches.</p>
      <AppButton v-if="entries.length > shown" @click="shown += PAGE">Show more</AppButton>
      <p v-if="unused.length > 0" class="muted" :title="unused.map(({ name }) => name).join(', ')">
        Emptying the trash also removes {{ counted(unused.length, 'picture') }} that no text uses any more.
      </p>
    </template>
    <template v-if="library.trashed.length > 0">
      <h2>Deleted campaigns</h2>
      <DeletedCampaigns class="card" />
    </template>
  </div>
  <EmptyState
    v-else
    :icon="Trash2"
    title="The trash is empty"
    text="Whatever you delete waits here, with all that went with it, until you empty it."
  />
</template>

<style scoped>
.trash {
  width: min(860px, 100%);
  margin: 0 auto;
  padding: var(--space-5);
}
.card {
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
}
.card + h2 {
  margin-top: var(--space-4);
}
li {
  min-height: 38px;
}
</style>
