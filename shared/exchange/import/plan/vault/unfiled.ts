import { isEqual } from 'es-toolkit'
import { removalsIn, type Campaign, type Id, type PageTable, type RefTo } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { fold } from '@shared/base/text'
import { MARKER_ID } from '../../vault/marker-ids'
import { isExported, pageName, parsePage, type Page } from '../../vault/page'
import type { VaultPage } from '../../vault/read'
import { areAlike } from './follow-files'

type Unfiled = RefTo<PageTable> & { name: string; notes: string }

const MOST_OFFERED = 20

/** Version 0.2.0 put a page's properties at the end of its note's secrets. They go if the page still says just that. */
export function withoutProperties(secrets: string, page: Page): string {
  const paragraphs = secrets.split('\n\n')
  const last = paragraphs.pop() ?? ''
  const copied = Object.entries(parsePage(page.path, `---\n${last}\n---`).properties)
  const isCopy = copied.length > 0 && copied.every(([key, value]) => isEqual(value, page.properties[key]))
  const hasComment = /(?:^|\s)#|^---/m.test(last)
  return isCopy && !hasComment ? paragraphs.join('\n\n') : secrets
}

/**
 * The records that no file is remembered for, which a new page may be: those written here, and the notes
 * that version 0.2.0 imported, whose ids follow from their paths as a page's still does.
 */
export class UnfiledRecords {
  readonly #free: Map<Id, Unfiled>
  readonly #byName: Map<string, Unfiled[]>
  /** The entry in the trash that holds each one that was deleted. */
  readonly #trashed: Map<unknown, Id>

  constructor(campaign: Campaign, tables: readonly PageTable[]) {
    const filed = new Set([...campaign.vaultFiles.values()].map(({ record }) => record?.id))
    const records = tables
      .flatMap((table) =>
        [...campaign[table].values()].map(({ id, name, notes }): Unfiled => ({ table, id, name, notes })),
      )
      .filter(({ id }) => !filed.has(id))
    this.#free = new Map(records.map((record) => [record.id, record]))
    this.#byName = groupBy(records, ({ name }) => fold(name))
    this.#trashed = new Map(
      [...campaign.trash.values()]
        .filter(({ changes }) => changes.every(({ table }) => table !== 'vaultFiles'))
        .flatMap((entry) => removalsIn(entry).map(({ before }) => [before.id, entry.id])),
    )
  }

  trashEntryOf({ id }: VaultPage): Id | undefined {
    return this.#trashed.get(id)
  }

  /** The records that the GM may say a page is. */
  offeredFor({ id, page }: VaultPage): Unfiled[] {
    const namesakes = this.#byName.get(fold(pageName(page)))?.slice(0, MOST_OFFERED) ?? []
    return [...new Set([this.#free.get(id) ?? [], namesakes].flat())].filter((each) =>
      this.#free.has(each.id),
    )
  }

  /** Gives a page the record that the GM `said` it is, or else its own by id, by name and words, or as a marker. */
  take(file: VaultPage, said: Id | null | undefined): RefTo<PageTable> | undefined {
    const { page } = file
    const hasItsWords = ({ notes }: Unfiled): boolean =>
      !isExported(page) &&
      notes !== '' &&
      areAlike({ path: '', content: notes }, { path: '', content: page.body })
    const isItsMarker = ({ id }: Unfiled): boolean => file.table === 'locations' && id.startsWith(MARKER_ID)
    const offered = this.offeredFor(file)
    const record =
      said === undefined
        ? (this.#free.get(file.id) ?? offered.find(hasItsWords) ?? offered.find(isItsMarker))
        : offered.find(({ id }) => id === said)
    if (!record) return undefined
    this.#free.delete(record.id)
    return { table: record.table, id: record.id }
  }
}
