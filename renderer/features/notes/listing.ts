import type { Note } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'

/** The folded text in which the list's filter looks. */
export const filterText = byIdentity(({ name, tags, notes, secrets }: Note) =>
  fold([name, ...tags, notes, secrets].join(' ')),
)

const KINDS: Record<string, (note: Note) => boolean> = {
  '': () => true,
  tonight: (note) => note.tonight,
  revealed: (note) => note.revealed,
  hidden: (note) => !note.revealed,
}

/** `kind` is `tonight`, `revealed`, `hidden`, `#` and a tag, or blank for every note. */
export const notesOfKind = (notes: Note[], kind: string): Note[] =>
  notes.filter(KINDS[kind] ?? (({ tags }) => tags.includes(kind.slice(1))))
