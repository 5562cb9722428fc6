import { uniqBy } from 'es-toolkit'
import type { Campaign, Id } from '@shared/campaign'
import type { StatEntry, StatSection } from '@shared/rules'
import { namesOf } from '@shared/world/prose'
import {
  attachmentsOf,
  diceLabel,
  faultsOf,
  holdersAt,
  inOneLine,
  plainWords,
  TABLE_USES,
  tablesBeyond,
  type NamedTable,
} from '@shared/world/roll-tables'
import { siteOfLocation } from '@shared/world/veil'
import { placesWithin } from './chapters/gazetteer'

const MOST_LINKED_TABLES = 10

/** The encounters and rumours of a place and of those within it, and the tables that they lead to. The player edition has none attached. */
export function tablesAt(campaign: Campaign, locationId: Id): StatSection[] {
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
  const line = (text: string): StatEntry => ({ name: '', text })
  const entriesOf = ({ table }: NamedTable): StatEntry[] => [
    ...table.rows.map(({ label, cells, headings }) => ({
      name: label,
      text: plainWords(inOneLine(cells, headings), sources.names),
    })),
    ...faultsOf(table).map(line),
  ]
  const attached = attachments.map(({ use, holder, found, problem = '' }): StatSection => {
    if (!found) return { title: TABLE_USES[use], entries: [line(problem)] }
    const origin = holder.id === locationId ? '' : `, from ${holder.name}`
    return {
      title: `${TABLE_USES[use]} (${diceLabel(found.table)})`,
      entries: [line(`${found.title}${origin}.`), ...entriesOf(found)],
    }
  })
  const linked = tablesBeyond(
    attachments.flatMap(({ found }) => found ?? []),
    sources,
    MOST_LINKED_TABLES,
  )
  return [
    ...attached,
    ...linked.map((named) => ({
      title: `${named.title} (${diceLabel(named.table)})`,
      entries: entriesOf(named),
    })),
  ]
}
