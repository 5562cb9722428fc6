import { computed, shallowRef, type Ref } from 'vue'
import { z } from 'zod'
import { useCampaign, usePreference } from '@renderer/core/storage'
import { folderOf, lastPart, outwards } from '@shared/base/paths'
import { LIMITS } from '@shared/base/limits'
import { useNewNote } from '../new-note'
import {
  allFolders,
  canFile,
  fileIn,
  folderPath,
  INTO_ITSELF,
  isWithinFolder,
  notesWithin,
  repathFolder,
  spelledAsKnown,
  type Filed,
} from './folders'

export interface FolderQuestion {
  title: string
  verb: string
  start: string
  field: { label: string; hint?: string; suggestions?: string[]; check(typed: string): string | undefined }
  answer(typed: string): void
}

/** What the GM does with the folders of notes. The last three ask first, through `question`. */
export interface Folders {
  question: Ref<FolderQuestion | null>
  /** The folder that the keyboard is on, if it is not on the open note. */
  cursor: Ref<string | null>
  isOpen(path: string): boolean
  toggle(path: string): void
  /** Opens a folder and those around it. */
  expose(path: string): void
  file(filed: Filed, folder: string): void
  discard(path: string): void
  add(parent: string): void
  rename(path: string): void
  move(filed: Filed): void
}

const openByCampaign = usePreference('open-folders', z.record(z.string(), z.array(z.string())), {})

const checkLength = (typed: string): string | undefined =>
  typed.length > LIMITS.pathLength ? `At most ${LIMITS.pathLength} characters.` : undefined

const NAME = {
  label: 'Name',
  check: (typed: string) => (folderPath(typed) ? checkLength(typed) : 'A folder needs a name.'),
}

export function useFolders(): Folders {
  const store = useCampaign()
  const newNote = useNewNote()
  const question = shallowRef<FolderQuestion | null>(null)
  const cursor = shallowRef<string | null>(null)
  const opened = computed(() => new Set(openByCampaign.value[String(store.id)]))

  function setOpened(paths: string[]): void {
    openByCampaign.value = { ...openByCampaign.value, [String(store.id)]: [...new Set(paths)] }
  }
  const isOpen = (path: string): boolean => opened.value.has(path)
  const open = (paths: string[]): void => setOpened([...opened.value, ...paths])
  const close = (path: string): void => setOpened([...opened.value].filter((each) => each !== path))
  const expose = (path: string): void => open(outwards(path))
  const known = (...typed: string[]): string =>
    spelledAsKnown(folderPath(...typed), allFolders(store.campaign))

  /** The old paths stay open too, for an undo. */
  function follow(from: string, to: string): void {
    const moved = [...opened.value].filter((path) => isWithinFolder(path, from))
    open([...moved.map((path) => to + path.slice(from.length)), ...outwards(folderOf(to))])
    cursor.value = to
  }

  function file(filed: Filed, folder: string): void {
    store.edit(`Move the ${'path' in filed ? 'folder' : 'note'}`, (draft) => fileIn(draft, filed, folder))
    if ('path' in filed) follow(filed.path, folderPath(folder, lastPart(filed.path)))
    else expose(folder)
  }

  function move(filed: Filed): void {
    const note = 'noteId' in filed ? store.campaign.notes.get(filed.noteId) : undefined
    const path = 'path' in filed ? filed.path : ''
    question.value = {
      title: `Move “${note?.name ?? lastPart(path)}”`,
      verb: 'Move',
      start: note?.folder ?? folderOf(path),
      field: {
        label: 'Into the folder',
        hint: 'Choose one, or type a new one, such as Lore/Gods. Leave it blank for the top.',
        suggestions: allFolders(store.campaign).filter((each) => canFile(filed, each)),
        check: (typed) => checkLength(typed) ?? (canFile(filed, known(typed)) ? undefined : INTO_ITSELF),
      },
      answer: (typed) => file(filed, known(typed)),
    }
  }

  function rename(path: string): void {
    question.value = {
      title: 'Rename the folder',
      verb: 'Rename',
      start: lastPart(path),
      field: NAME,
      answer(typed) {
        const to = folderPath(folderOf(path), typed)
        store.edit('Rename the folder', (draft) => repathFolder(draft, path, to))
        follow(path, to)
      },
    }
  }

  function add(parent: string): void {
    question.value = {
      title: parent ? `New folder in “${lastPart(parent)}”` : 'New folder',
      verb: 'Create',
      start: '',
      field: { ...NAME, hint: 'It starts with a new note, and lasts while it holds one.' },
      answer: (typed) => newNote(undefined, known(parent, typed)),
    }
  }

  function discard(path: string): void {
    const ids = notesWithin(store.campaign, path).map(({ id }) => id)
    store.discard('notes', ids)
  }

  const toggle = (path: string): void => (isOpen(path) ? close(path) : open([path]))

  return { question, cursor, isOpen, toggle, expose, file, discard, add, rename, move }
}
