import type { Note, Session } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import { isPinnedIn } from '@shared/story/sessions'

/** The folded text in which the list's filter looks. */
export const filterText = byIdentity(({ name, tags, notes, secrets }: Note) =>
  fold([name, ...tags, notes, secrets].join(' ')),
)

const KINDS: Record<string, (note: Note, tonight?: Session) => boolean> = {
  '': () => true,
  tonight: ({ id }, tonight) => isPinnedIn(tonight, { table: 'notes', id }),
  revealed: (note) => note.revealed,
  hidden: (note) => !note.revealed,
}

/** `kind` is `tonight`, `revealed`, `hidden`, `#` and a tag, or blank for every note. */
export const notesOfKind = (notes: Note[], kind: string, tonight?: Session): Note[] =>
  notes.filter((note) => KINDS[kind]?.(note, tonight) ?? note.tags.includes(kind.slice(1)))
