<script setup lang="ts">
import { FolderInput, FolderPlus, Upload, Pencil, Plus, ScrollText, Trash2 } from '@lucide/vue'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { runCommand, useCommands } from '@renderer/core/commands'
import { useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, SearchField, SelectField, ViewFrame } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { Note } from '@shared/campaign'
import { nameOrder } from '@shared/base/name-order'
import { compareText, counted, fold, formatNumber } from '@shared/base/text'
import { wordFilter } from '@shared/base/word-filter'
import { currentSession } from '@shared/story/sessions'
import { notesOfKind, filterText, tagsAmong } from './listing'
import FolderDialog from './folders/FolderDialog.vue'
import NoteTree from './folders/NoteTree.vue'
import { useFolders } from './folders/useFolders'
import { useNewNote } from './new-note'
import NoteList from './NoteList.vue'
import NotePage from './NotePage.vue'

const NO_FILTER = { text: '', only: '' }

const store = useCampaign()
const router = useRouter()
const newNote = useNewNote()
const folders = useFolders()
const { question } = folders
const chosenId = useQueryValue('note')
const askedTag = useQueryValue('tag')
const filter = reactive({ ...NO_FILTER })
const page = useTemplateRef('page')

const notes = computed(() => store.campaign.notes)
const inNameOrder = nameOrder<Note>()
const all = computed(() => inNameOrder(notes.value))
const hasFolders = computed(() => all.value.some(({ folder }) => folder))
const tonight = computed(() => currentSession(store.campaign))
const find = computed(() => wordFilter(notesOfKind(all.value, filter.only, tonight.value), filterText))
const shown = computed(() => find.value(filter.text))
/** With none chosen, the first note is selected. It stays open even if renaming it moves it down the list. */
const selected = computed<Note | undefined>(
  (previous) => notes.value.get(chosenId.value) ?? notes.value.get(previous?.id) ?? all.value[0],
)

const tags = computed(() => tagsAmong(all.value))
const kinds = computed(() => [
  { value: '', label: 'Every note' },
  { value: 'tonight', label: 'Pinned for tonight' },
  { value: 'revealed', label: 'Revealed' },
  { value: 'hidden', label: 'Not revealed' },
  ...tags.value.toSorted(compareText).map((tag) => ({ value: `#${tag}`, label: `#${tag}` })),
])

const clearFilter = (): void => void Object.assign(filter, NO_FILTER)

// A note that is new, or reached by a link, shows in the list even if the filter would hide it.
watch(chosenId, () => selected.value && !shown.value.includes(selected.value) && clearFilter())
watch(kinds, () => kinds.value.some(({ value }) => value === filter.only) || (filter.only = ''))

// A `#tag` in any text leads here.
watch(
  askedTag,
  (asked) => {
    if (!asked) return
    const tag = tags.value.find((each) => fold(each) === fold(asked))
    Object.assign(filter, NO_FILTER, tag ? { only: `#${tag}` } : { text: `#${asked}` })
    const first = shown.value.find((note) => note === selected.value) ?? shown.value[0]
    router.replace({ query: { note: first?.id } }).catch(showError)
  },
  { immediate: true },
)

/** Moves on to a neighbour, so that the keyboard keeps its place in the list. */
function discard(): void {
  if (!selected.value) return
  const { folder } = selected.value
  const beside = shown.value.filter((note) => note.folder === folder)
  const among = beside.length > 1 ? beside : shown.value
  const index = among.indexOf(selected.value)
  const next = among[index + 1] ?? among[index - 1]
  store.discard('notes', [selected.value.id])
  chosenId.value = next?.id ?? null
}

const edit = (): void => page.value?.edit()

const move = (): void => selected.value && folders.move({ noteId: selected.value.id })
const addFolder = (): void => folders.add('')

const onSelection = { enabled: () => selected.value !== undefined }
useCommands('Notes', [
  { ...onSelection, id: 'note.edit', label: 'Edit this note', icon: Pencil, shortcuts: ['e'], run: edit },
  {
    ...onSelection,
    id: 'note.move',
    label: 'Move this note to a folder…',
    icon: FolderInput,
    shortcuts: ['m'],
    run: move,
  },
  { id: 'note.folder', label: 'New folder…', icon: FolderPlus, run: addFolder },
  { ...onSelection, id: 'note.delete', label: 'Delete this note', icon: Trash2, run: discard },
])
</script>

<template>
  <ViewFrame title="Notes">
    <template #tools>
      <span v-if="all.length" class="muted" role="status">
        {{ shown.length < all.length ? `${formatNumber(shown.length)} of` : '' }}
        {{ counted(all.length, 'note') }}
      </span>
    </template>
    <template #actions>
      <AppButton v-if="all.length" :icon="FolderPlus" label="New folder…" @click="addFolder" />
      <AppButton v-if="all.length" variant="primary" :icon="Plus" @click="newNote()">New note</AppButton>
    </template>

    <EmptyState
      v-if="!selected"
      :icon="ScrollText"
      title="No notes yet"
      text="Write up sessions, rumours and plans, and link them to any place, spirit or person. Or bring in a folder of Markdown."
    >
      <AppButton variant="primary" :icon="Plus" @click="newNote()">New note</AppButton>
      <AppButton :icon="Upload" @click="runCommand('file.import')">Import notes…</AppButton>
    </EmptyState>
    <div v-else class="side-by-side">
      <div class="list-pane flex-column rigid">
        <div class="stack padded">
          <SearchField v-model="filter.text" label="Filter notes" />
          <SelectField v-model="filter.only" label="Show" hide-label :options="kinds" />
        </div>
        <NoteTree
          v-if="shown.length && hasFolders"
          :notes="shown"
          :selected="selected"
          :folders="folders"
          :filtered="shown.length < all.length"
          @select="chosenId = $event"
          @open="edit"
          @discard="discard"
        />
        <NoteList
          v-else-if="shown.length"
          :notes="shown"
          :selected-id="selected.id"
          @select="chosenId = $event"
          @open="edit"
          @discard="discard"
        />
        <div v-else class="stack padded">
          <p class="muted">No note matches.</p>
          <AppButton @click="clearFilter">Clear the filter</AppButton>
        </div>
      </div>
      <div :key="selected.id" class="grow scrolls-down">
        <NotePage ref="page" :note="selected" @discard="discard" @move="move" />
      </div>
    </div>
    <FolderDialog v-if="question" :question="question" @close="question = null" />
  </ViewFrame>
</template>
