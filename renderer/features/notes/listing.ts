import { uniqBy } from 'es-toolkit'
import type { Note, Session } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import { isPinnedIn } from '@shared/story/sessions'
import { tagReader } from '@shared/world/prose'

/** The folded text in which the list's filter looks. */
export const filterText = byIdentity(({ name, aliases, folder, tags, notes, secrets }: Note) =>
  fold([name, ...aliases, folder, ...tags, notes, secrets].join(' ')),
)

const [tagsInNotes, tagsInSecrets] = [tagReader(), tagReader()]

/** A note's own tags, and the `#tags` in its texts. */
const tagsOf = byIdentity(({ tags, notes, secrets }: Note) => [
  ...tags,
  ...tagsInNotes(notes),
  ...tagsInSecrets(secrets),
])

/** Each tag once, whatever its case. */
export const tagsAmong = (notes: Note[]): string[] => uniqBy([...new Set(notes.flatMap(tagsOf))], fold)

/** `#place/inn` is also a `#place`. */
const hasTag = (note: Note, tag: string): boolean =>
  tagsOf(note).some((each) => `${fold(each)}/`.startsWith(`${fold(tag)}/`))

const KINDS: Record<string, (note: Note, tonight?: Session) => boolean> = {
  '': () => true,
  tonight: ({ id }, tonight) => isPinnedIn(tonight, { table: 'notes', id }),
  revealed: (note) => note.revealed,
  hidden: (note) => !note.revealed,
}

/** `kind` is `tonight`, `revealed`, `hidden`, `#` and a tag, or blank for every note. */
export const notesOfKind = (notes: Note[], kind: string, tonight?: Session): Note[] =>
  notes.filter((note) => KINDS[kind]?.(note, tonight) ?? hasTag(note, kind.slice(1)))
