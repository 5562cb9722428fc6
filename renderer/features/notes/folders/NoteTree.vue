<script setup lang="ts">
import { ChevronRight, Ellipsis, FolderInput, FolderPlus, Pencil, Plus, Trash2 } from '@lucide/vue'
import { clamp } from 'es-toolkit'
import { computed, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { AppButton, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import { useVirtualRows } from '@renderer/core/ui/virtual-rows'
import { folderOf } from '@shared/base/paths'
import type { Id, Note } from '@shared/campaign'
import { useNewNote } from '../new-note'
import NoteMarks from '../NoteMarks.vue'
import { canFile, isWithinFolder, type Filed } from './folders'
import { treeRows, type Row } from './rows'
import type { Folders } from './useFolders'

const [ROW, DEEPEST_INDENT] = [30, 8]

const { notes, selected, folders, filtered } = defineProps<{
  notes: Note[]
  selected: Note
  folders: Folders
  /** Every folder is then open, so that no match is out of sight. */
  filtered: boolean
}>()
const emit = defineEmits<{ select: [id: Id]; open: []; discard: [] }>()

const { cursor } = folders
const newNote = useNewNote()
const treeId = useId()
const scroller = useTemplateRef('scroller')
const dragged = shallowRef<Filed | null>(null)
const dropFolder = shallowRef<string | null>(null)

const isOpen = (path: string): boolean => filtered || folders.isOpen(path)
const all = computed(() => treeRows(notes, isOpen))
const { rows, height, scrollTo } = useVirtualRows(scroller, () => all.value, ROW)

const folderAt = (wanted: string | null): number =>
  all.value.findIndex(({ note, path }) => !note && path === wanted)

/** The keyboard is on a folder that it chose, or else on the open note or the nearest folder around that. */
const current = computed(() => {
  const chosen = folderAt(cursor.value)
  if (chosen >= 0) return chosen
  return all.value.findLastIndex(({ note, path }) =>
    note ? note.id === selected.id : isWithinFolder(selected.folder, path),
  )
})

watch(
  () => selected.id,
  () => (cursor.value = null),
)
watch([() => selected.id, () => selected.folder], () => cursor.value ?? folders.expose(selected.folder), {
  immediate: true,
})
watch([current, scroller], () => current.value >= 0 && scrollTo(current.value), { flush: 'post' })

function choose(row?: Row): void {
  if (!row) return
  cursor.value = row.note ? null : row.path
  if (row.note) emit('select', row.note.id)
}

const step = (by: number): void => choose(all.value[clamp(current.value + by, 0, all.value.length - 1)])

function onClick(row: Row): void {
  choose(row)
  if (!row.note && !filtered) folders.toggle(row.path)
}

function goOut({ note, path }: Row): void {
  if (!note && !filtered && isOpen(path)) folders.toggle(path)
  else choose(all.value[folderAt(note ? path : folderOf(path))])
}

const filedOf = ({ note, path }: Row): Filed => (note ? { noteId: note.id } : { path })

const KEYS: Record<string, (row: Row) => unknown> = {
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  PageDown: () => step(15),
  PageUp: () => step(-15),
  Home: () => step(-Infinity),
  End: () => step(Infinity),
  ArrowLeft: goOut,
  ArrowRight: ({ note, path }) => note ?? (isOpen(path) ? step(1) : folders.toggle(path)),
  Enter: (row) => (row.note ? emit('open') : onClick(row)),
  Delete: ({ note, path }) => (note ? emit('discard') : folders.discard(path)),
  F2: ({ note, path }) => note ?? folders.rename(path),
  m: (row) => folders.move(filedOf(row)),
  n: ({ path }) => newNote(undefined, path),
}

function onKey(event: KeyboardEvent): void {
  const [act, row] = [KEYS[event.key], all.value[Math.max(current.value, 0)]]
  if (!act || !row) return
  event.preventDefault()
  act(row)
}

/** An action may take its row away, so the tree has the focus before it runs. */
const menuOf = (path: string): MenuItem[] =>
  [
    { label: 'New note here', hint: 'N', icon: Plus, run: () => newNote(undefined, path) },
    { label: 'New folder here…', icon: FolderPlus, run: () => folders.add(path) },
    { label: 'Rename…', hint: 'F2', icon: Pencil, run: () => folders.rename(path) },
    { label: 'Move…', hint: 'M', icon: FolderInput, run: () => folders.move({ path }) },
    { label: 'Delete with its notes', icon: Trash2, danger: true, run: () => folders.discard(path) },
  ].map((item) => ({ ...item, run: () => (scroller.value?.focus(), item.run()) }))

function onDragOver(event: DragEvent, folder: string): void {
  if (!dragged.value || event.dataTransfer?.types.includes('Files')) return
  event.stopPropagation()
  dropFolder.value = canFile(dragged.value, folder) ? folder : null
  if (dropFolder.value !== null) event.preventDefault()
}

function endDrag(): void {
  dragged.value = dropFolder.value = null
}

function onDrop(): void {
  if (dragged.value && dropFolder.value !== null) folders.file(dragged.value, dropFolder.value)
  endDrag()
}
</script>

<!-- Notes in their folders. What is dropped on a note joins its folder, and below the last row goes to the top. -->
<template>
  <div
    ref="scroller"
    class="tree virtual-list"
    :class="{ receives: dropFolder === '' }"
    role="tree"
    aria-label="All notes"
    tabindex="0"
    :aria-activedescendant="rows.some(({ index }) => index === current) ? `${treeId}-${current}` : undefined"
    @keydown.self.exact="onKey"
    @dragover="onDragOver($event, '')"
    @dragleave="dropFolder = null"
    @drop="onDrop"
  >
    <div class="virtual-rows" :style="{ height }">
      <div
        v-for="{ item, index, start } in rows"
        :id="`${treeId}-${index}`"
        :key="item.note?.id ?? `/${item.path}`"
        class="item"
        :class="{ receives: !item.note && item.path === dropFolder }"
        role="treeitem"
        draggable="true"
        :style="{ top: `${start}px`, '--depth': Math.min(item.level - 1, DEEPEST_INDENT) }"
        :aria-label="item.note ? undefined : item.name"
        :aria-selected="index === current"
        :aria-expanded="item.note ? undefined : isOpen(item.path)"
        :aria-level="item.level"
        :aria-setsize="item.siblings"
        :aria-posinset="item.position"
        @click="onClick(item)"
        @dragstart="dragged = filedOf(item)"
        @dragend="endDrag"
        @dragover="onDragOver($event, item.path)"
      >
        <template v-if="item.note">
          <span class="note grow serif truncate text-lg"><TintedText :text="item.name" /></span>
          <NoteMarks :note="item.note" />
        </template>
        <template v-else>
          <ChevronRight :size="14" class="chevron muted" />
          <span class="folder grow truncate"><TintedText :text="item.name" /></span>
          <AppMenu :items="menuOf(item.path)" align="end">
            <AppButton
              class="more"
              :icon="Ellipsis"
              :label="`Actions for ${item.name}`"
              tabindex="-1"
              @click.stop
            />
          </AppMenu>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree {
  padding: 0 var(--space-2) var(--space-6);
}
.item {
  gap: var(--space-1);
  padding-left: calc(var(--space-1) + var(--depth) * 14px);
}
.note {
  padding-left: 18px;
}
.folder {
  font-weight: 500;
}
.chevron {
  transition: rotate var(--quick);
}
[aria-expanded='true'] > .chevron {
  rotate: 90deg;
}
.more {
  margin-right: calc(-1 * var(--space-2));
}
.item:not(:hover, [aria-selected='true']) .more:not([aria-expanded='true']) {
  opacity: 0;
}
.receives {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
