import { uniqBy } from 'es-toolkit'
import type { Campaign, Id } from '@shared/campaign'
import { namesOf } from '@shared/world/prose'
import {
  attachmentsOf,
  diceLabel,
  faultsOf,
  holdersAt,
  TABLE_USES,
  tablesBeyond,
  type NamedTable,
} from '@shared/world/roll-tables'
import { siteOfLocation } from '@shared/world/veil'
import type { Book } from './book'
import { proseOf } from './chapters/entry'
import { placesWithin } from './chapters/gazetteer'
import { rowsOf } from './chapters/tables'
import type { Content } from './layout/content'
import { headingOf } from './text'

const MOST_LINKED_TABLES = 10

interface PacketTable {
  title: string
  /** Where it comes from, or why it is missing. */
  remark?: string
  found?: NamedTable
}

/** The encounters and rumours of a place and of those within it, and the tables that they lead to. The player edition has none attached. */
export function tablesAt(campaign: Campaign, locationId: Id): PacketTable[] {
  const sources = { campaign, names: namesOf(campaign) }
  const attachedAt = (id: Id): ReturnType<typeof attachmentsOf> =>
    attachmentsOf(holdersAt(siteOfLocation(campaign, id)), sources)
  const inner = placesWithin(campaign, locationId).flatMap(({ id }) =>
    attachedAt(id).filter(({ holder }) => holder.id === id),
  )
  const attachments = uniqBy(
    [...attachedAt(locationId), ...inner],
    ({ use, holder, found }) => `${use} ${found ? JSON.stringify([found.title, found.table]) : holder.id}`,
  )
  const attached = attachments.map(({ use, holder, found, problem }): PacketTable => {
    if (!found) return { title: TABLE_USES[use], remark: problem }
    const origin = holder.id === locationId ? '' : `, from ${holder.name}`
    return {
      title: `${TABLE_USES[use]} (${diceLabel(found.table)})`,
      remark: `${found.title}${origin}.`,
      found,
    }
  })
  const linked = tablesBeyond(
    attachments.flatMap(({ found }) => found ?? []),
    sources,
    MOST_LINKED_TABLES,
  )
  return [
    ...attached,
    ...linked.map((found) => ({ title: `${found.title} (${diceLabel(found.table)})`, found })),
  ]
}

export function setTable(book: Book, { title, remark, found }: PacketTable): Content[] {
  const lines = (texts: string[]): Content[] =>
    proseOf(
      book,
      texts.map((text) => ({ name: '', text })),
    )
  return [
    headingOf(book.column, title),
    { stack: lines(remark ? [remark] : []), keepWithNext: !!found, marginBottom: 2 },
    ...(found ? [rowsOf(book, found, title), ...lines(faultsOf(found.table))] : []),
  ]
}
