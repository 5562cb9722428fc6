import { cloneDeepWith, isEqual, pick, pickBy } from 'es-toolkit'
import {
  parseRecord,
  TABLES,
  type Campaign,
  type Note,
  type PageTable,
  type Subject,
  type VaultFile,
} from '@shared/campaign'
import { fingerprint } from '../../import/plan/fingerprint'
import { parsePage } from '../../import/vault/page'
import { PageColumns } from '../../import/vault/page-columns'
import { pageValues, type Surroundings } from '../../import/vault/page-values'
import { sourceBytes, sourceText } from '../../import/vault/source'
import { tieKey } from '../../tie-key'
import type { ImportedData } from '../../page-data'
import { editedPage } from './edit-page'
import type { PageFile, VaultLayout } from './layout'
import { pageEdit, type Compared } from './page-edit'
import { LinkWriter } from './vault-links'

export type ImportedFile = PageFile & { table: PageTable; origin: VaultFile }

export const isImported = (file: PageFile): file is ImportedFile => file.origin !== undefined

const withTexts = (value: unknown, change: (text: string) => string): unknown =>
  cloneDeepWith(value, (part) => (typeof part === 'string' ? change(part) : undefined))

function surroundings(links: LinkWriter): Surroundings {
  return {
    prose: (text) => text,
    record(target) {
      const file = links.named(target)
      return file && 'record' in file ? ({ table: file.table, id: file.record.id } as Subject) : undefined
    },
    picture(target) {
      const file = links.named(target, true)
      return file && 'image' in file ? file.image : undefined
    },
  }
}

/**
 * Gives each imported page as it goes back out: the very bytes that came in, unless it was edited here. Whatever
 * the record holds that its page cannot say is in `data`.
 */
export function importedPageWriter(
  campaign: Campaign,
  layout: VaultLayout,
): (file: ImportedFile) => { content: string | Uint8Array; data: ImportedData } {
  const imported = layout.pages.filter(isImported)
  const columns = new PageColumns(
    campaign,
    imported.map(({ origin, record }) => ({
      page: parsePage(origin.path, sourceText(origin)),
      id: record.id,
    })),
  )
  const stated = new Set<string>()

  function compare({ table, path, ...file }: ImportedFile, text: string, readAs = table): Compared {
    const record = file.record as Note
    const links = new LinkWriter(campaign, layout, path, text)
    const page = parsePage(file.origin.path, text)
    const self = { table: readAs, id: record.id }
    const { ties, ...said } = pageValues(page, self, surroundings(links), columns)
    // A record that was turned into another kind has kept its relations.
    const turned = cloneDeepWith(ties, (part) => (isEqual(part, self) ? { ...self, table } : undefined))
    const read = { ...said, ties: turned }
    const base = parseRecord(table, { ...read.values, id: record.id }) as Note
    const changed = TABLES[table].fields
      .map(({ key }) => key as keyof Note)
      .filter((key) => !isEqual(base[key], record[key]))
      .filter(
        (key) =>
          !isEqual(withTexts(base[key], links.pageMeaning), withTexts(record[key], links.recordMeaning)),
      )
    return { campaign, layout, links, table, readAs, record, page, read, base, changed, stated }
  }

  const pages = new Map(
    imported.map((file) => [file, compare(file, sourceText(file.origin), file.origin.readAs as PageTable)]),
  )
  for (const { read } of pages.values()) for (const tie of read.ties) stated.add(tieKey(tie))

  return (file) => {
    const { table, path, origin } = file
    const before = pages.get(file) as Compared
    const [edit, original] = [pageEdit(before), sourceText(origin)]
    const isEdited = edit.body !== undefined || edit.properties.size > 0
    const text = isEdited ? editedPage(original, before.page, edit, before.links) : original
    const { record, changed, read } =
      text === original && before.readAs === table ? before : compare(file, text)
    const unsaid = pickBy(record, (_, field) => !(field in read.values) || changed.includes(field))
    const sent = text === original ? undefined : { text, over: fingerprint(original) }
    const history = origin.earlier.length > 0 || origin.copy ? pick(origin, ['earlier', 'copy']) : {}
    const data = {
      table,
      path,
      values: { ...unsaid, id: record.id },
      written: fingerprint(text),
      sent,
      ...history,
    }
    // An edited page is UTF-8, since Obsidian reads nothing else.
    const mark = origin.source.startsWith('\ufeff') ? '\ufeff' : ''
    return { data, content: text === original && origin.encoding ? sourceBytes(origin) : mark + text }
  }
}
