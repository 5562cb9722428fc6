import { uniq } from 'es-toolkit'
import { SUBJECT_TABLES, type Campaign, type Note, type Subject } from '@shared/campaign'
import { isPinned } from '@shared/story/sessions'
import { linksIn, type Names } from '@shared/world/prose'

export type Written = Pick<Note, 'notes' | 'secrets'>

/** The records that a note or session links to, and that are not yet pinned for tonight. */
export function unpinnedLinks(campaign: Campaign, { notes, secrets }: Written, names: Names): Subject[] {
  const targets = [notes, secrets].flatMap((text) =>
    linksIn(text, names).flatMap(({ target }) => target ?? []),
  )
  return SUBJECT_TABLES.flatMap((table) =>
    uniq(targets.filter((target) => target.table === table).map(({ id }) => id))
      .map((id) => ({ table, id }))
      .filter((record) => !isPinned(campaign, record)),
  )
}
