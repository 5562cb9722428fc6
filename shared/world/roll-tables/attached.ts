import type { Location, Zone } from '@shared/campaign'
import { linkAt } from '../prose'
import type { Site } from '../veil'
import { chosenTable, linkedTable, type Lookup, type NamedTable, type Sources } from './find'

/** What a table can be attached as, by the field of a location or zone that links to it. */
export const TABLE_USES = { encounterTable: 'Encounters', rumourTable: 'Rumours' }
export type TableUse = keyof typeof TABLE_USES

export interface Attachment extends Lookup {
  use: TableUse
  /** The location or zone that it is attached to. */
  holder: Location | Zone
  link: string
}

/** The link in a field. An imported file may give just the note's name. */
export function attachedLink(holder: Location | Zone, use: TableUse): string {
  const text = holder[use].trim()
  return text && (linkAt(text, text.indexOf('[[')) ?? `[[${text}]]`)
}

/** The locations and zones that a spot lies in, innermost first. */
export const holdersAt = ({ stages }: Site): (Location | Zone)[] =>
  stages.flatMap((stage): (Location | Zone)[] =>
    'location' in stage ? [stage.location] : 'zones' in stage ? stage.zones : [],
  )

/** For each use, the table of the first holder that has one. */
export const attachmentsOf = (holders: readonly (Location | Zone)[], sources: Sources): Attachment[] =>
  (Object.keys(TABLE_USES) as TableUse[]).flatMap((use) => {
    const holder = holders.find((each) => attachedLink(each, use))
    if (!holder) return []
    const link = attachedLink(holder, use)
    return { use, holder, link, ...chosenTable(sources, link) }
  })

/** The tables that the rows of some tables lead to, nearest first, up to `most` of them. */
export function tablesBeyond(first: readonly NamedTable[], sources: Sources, most: number): NamedTable[] {
  const reached = new Map(first.map((named) => [named.table, named]))
  const known = reached.size
  for (const { table, page } of reached.values())
    for (const { type, text } of table.rows.flatMap(({ cells }) => cells.flatMap(({ words }) => words))) {
      const found = type === 'link' && reached.size < known + most && linkedTable(sources, text, page).found
      if (found) reached.set(found.table, found)
    }
  return [...reached.values()].slice(known)
}
