import { uniq } from 'es-toolkit'
import type { Campaign, Note } from '@shared/campaign'
import { linksIn, type Names } from '@shared/world/prose'

const PINNABLE = ['locations', 'spirits', 'mortals', 'notes'] as const

export type Pinnable = (typeof PINNABLE)[number]

/** The records that a note links to, and that are not yet pinned for tonight. */
export function unpinnedLinks(
  campaign: Campaign,
  note: Note,
  names: Names,
): { table: Pinnable; id: string }[] {
  const targets = [note.notes, note.secrets].flatMap((text) =>
    linksIn(text, names).flatMap(({ target }) => target ?? []),
  )
  return PINNABLE.flatMap((table) =>
    uniq(targets.filter((target) => target.table === table).map(({ id }) => id))
      .filter((id) => campaign[table].get(id)?.tonight === false)
      .map((id) => ({ table, id })),
  )
}
