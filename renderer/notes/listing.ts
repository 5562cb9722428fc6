import type { Note } from '@shared/campaign'
import { byIdentity } from '@shared/memo'
import { fold } from '@shared/text'

export interface NoteFilter {
  text: string
  /** `tonight`, `revealed`, `hidden`, `#` and a tag, or blank for every note. */
  only: string
}

export const NO_FILTER: NoteFilter = { text: '', only: '' }

const wordsOf = byIdentity(({ name, tags, notes, secrets }: Note) =>
  fold([name, ...tags, notes, secrets].join(' ')),
)

const KINDS: Record<string, (note: Note) => boolean> = {
  '': () => true,
  tonight: (note) => note.tonight,
  revealed: (note) => note.revealed,
  hidden: (note) => !note.revealed,
}

export function filterNotes(notes: Note[], { text, only }: NoteFilter): Note[] {
  const words = fold(text).split(' ').filter(Boolean)
  const isOfKind = KINDS[only] ?? ((note: Note) => note.tags.includes(only.slice(1)))
  return notes.filter((note) => isOfKind(note) && words.every((word) => wordsOf(note).includes(word)))
}
