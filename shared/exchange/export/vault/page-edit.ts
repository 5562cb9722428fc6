import { compact, isEqual, snakeCase } from 'es-toolkit'
import {
  NOUNS,
  TABLES,
  type Being,
  type Campaign,
  type Court,
  type Json,
  type Note,
  type PageTable,
  type RefTo,
  type Subject,
} from '@shared/campaign'
import { rulesOf, withCurrentNames } from '@shared/rules'
import { membershipsOf, membersOf, relationsOf } from '@shared/story/courts'
import { sheetsOf } from '@shared/systems'
import { squash } from '../../clean-text'
import { columnsOf, type Column } from '../../columns/column'
import { headerOf, inputColumns, targetOf } from '../../columns/sheet'
import { systemInFiles } from '../../columns/system'
import { customName } from '../../import/headers'
import { isNested, propertyNamed, withLinksMended, wordsIn, type Page } from '../../import/vault/page'
import { linkedIn, type PageValues } from '../../import/vault/page-values'
import type { Tie } from '../../import/vault/ties'
import { secretsCallout, vaultTag } from '../../obsidian'
import { endsOf, tieKey } from '../../tie-key'
import type { PageEdit } from './edit-page'
import type { PropertyValue } from './edit-properties'
import type { VaultLayout } from './layout'
import { wikiLink, type LinkWriter } from './vault-links'

/** An imported page beside the record that it became. */
export interface Compared {
  campaign: Campaign
  layout: VaultLayout
  links: LinkWriter
  table: PageTable
  /** What the page was imported as. */
  readAs: PageTable
  record: Note
  page: Page
  read: PageValues
  /** The record as the page alone gives it. */
  base: Note
  /** The fields in which the two differ. */
  changed: string[]
  /** The `tieKey` of each relation and membership that some imported page states. */
  stated: ReadonlySet<string>
}

/** What play and the campaign's own order change. That is no edit of a page. */
const UNWRITTEN = ['revealed', 'order', 'recapEdited', 'folder']
/** What an import may take from a page's folder or its marker. Only a page that states it is edited for it. */
const INFERRED = ['role', 'icon']

const WHERE: Record<string, string> = { parentId: 'parent', locationId: 'location', territory: 'territory' }

class PropertyWriter {
  readonly edits = new Map<string, PropertyValue>()

  constructor(private readonly compared: Compared) {}

  field(field: string): void {
    const { record, page, read, table, layout } = this.compared
    const value: unknown = Reflect.get(record, field)
    const [key, { column = columnsOf(table, []).find((each) => each.field === field) } = {}] =
      this.#filling(field)
    const where = WHERE[field]
    if (field === 'name')
      this.edits.set(key ?? (propertyNamed(page, 'title') ? 'name' : 'title'), record.name)
    else if (field === 'tags') this.#tags(key ?? propertyNamed(page, field) ?? field)
    else if (field === 'aliases') this.#list(key ?? propertyNamed(page, field) ?? field, record.aliases)
    else if (field === 'custom') this.#custom()
    else if (field === 'sheets') this.#sheet()
    else if (field === 'portrait') {
      const file = record.portrait && layout.holding(record.portrait)
      this.edits.set(key ?? field, file ? wikiLink(file.link) : null)
    } else if (where) this.#links(key ?? where, this.#places(field))
    else if (column && key) this.#cell(key, column, value as Json)
    // A property that did not fit the column is the author's own, and stays.
    else if (column && !INFERRED.includes(field) && !read.filled.has(snakeCase(column.key)))
      this.#cell(snakeCase(column.key), column, value as Json)
  }

  /** Takes out the relations that were deleted here, and adds those that were made here. */
  ties(): void {
    const { campaign, layout, links, read, record, table, stated } = this.compared
    const self: Subject = { table, id: record.id }
    const memberships = table === 'courts' ? membersOf(campaign, self.id) : membershipsOf(campaign, self)
    const current: Tie[] = [
      ...memberships.map((values) => ({ table: 'memberships' as const, values })),
      ...relationsOf(campaign, self).map((values) => ({ table: 'relations' as const, values })),
    ]
    const kept = new Set(current.map(tieKey))
    for (const tie of read.ties.filter((each) => !kept.has(tieKey(each)))) {
      const [from, to] = endsOf(tie)
      const other = isEqual(from, self) ? to : from
      const isKept = (item: string): boolean =>
        links.named(linkedIn(item)[0] ?? item) !== layout.of(other.table, other.id)
      this.#list(tie.property, this.#items(tie.property).filter(isKept))
    }
    for (const tie of current.filter((each) => !stated.has(tieKey(each)))) {
      const [from, to] = endsOf(tie)
      const key = tie.table === 'relations' ? tie.values.label : 'member of'
      // A property that says something else keeps its meaning.
      const isFree = (read.filled.get(key)?.field ?? 'ties') === 'ties'
      if (isEqual(from, self) && isFree) this.#list(key, [...this.#items(key), ...this.#linksTo([to])])
    }
  }

  #filling(field: string): [key?: string, filling?: { column?: Column }] {
    return [...this.compared.read.filled].find(([, filling]) => filling.field === field) ?? []
  }

  #items(key: string): string[] {
    const value = this.edits.has(key) ? this.edits.get(key) : this.compared.page.properties[key]
    return wordsIn(withLinksMended(value), /[,;](?![^[]*\]\])/)
  }

  #list(key: string, items: string[]): void {
    this.edits.set(key, items.length > 0 ? items : null)
  }

  #linksTo(refs: RefTo<string>[]): string[] {
    return compact(refs.map(({ table, id }) => this.compared.layout.of(table, id))).map(({ link }) =>
      wikiLink(link),
    )
  }

  #links(key: string, refs: RefTo<string>[]): void {
    const [first = null, ...others] = this.#linksTo(refs)
    this.edits.set(key, first && others.length > 0 ? [first, ...others] : first)
  }

  #places(field: string): RefTo<string>[] {
    const value = Reflect.get(this.compared.record, field) as Court['territory'] | string | null
    return typeof value === 'string' ? [{ table: 'locations', id: value }] : (value ?? [])
  }

  /** A tag that the page had stays as it was written, and a new one takes a form that Obsidian allows. */
  #tags(key: string): void {
    const { record, base, page } = this.compared
    // Version 0.2.0 tagged each note with its folders, which the page's path says already.
    const folders = page.path.split('/').slice(0, -1)
    const tags = record.tags.filter((tag) => base.tags.includes(tag) || !folders.includes(tag))
    if (isEqual(tags, base.tags)) return
    const written = this.#items(this.#filling('tags')[0] ?? 'tags')
    const spelled = tags.map((tag) =>
      base.tags.includes(tag) ? (written.find((each) => each === `#${tag}`) ?? tag) : vaultTag(tag),
    )
    this.#list(key, spelled)
  }

  #cell(key: string, { codec }: Column, value: Json | undefined): void {
    const cell = value == null ? '' : String(codec.write(value) ?? '')
    this.edits.set(key, typeof value === 'boolean' ? String(value) : this.compared.links.write(cell) || null)
  }

  #custom(): void {
    const { record, base, page, links } = this.compared
    const keys = new Map(Object.keys(page.properties).map((key) => [customName(key), key]))
    const [was, now] = [new Map(Object.entries(base.custom)), new Map(Object.entries(record.custom))]
    for (const name of new Set([...was.keys(), ...now.keys()])) {
      const [key, old, text] = [keys.get(name) ?? name, was.get(name), now.get(name)]
      if (old !== undefined && text !== undefined && links.pageMeaning(old) === links.recordMeaning(text))
        continue
      const written = text ? links.write(text) : null
      const isList = written && Array.isArray(page.properties[key]) && !written.includes('\n')
      this.edits.set(key, isList ? written.split(written.includes('; ') ? '; ' : ', ') : written)
    }
  }

  /** The inputs of the sheet that the page has, or else of the first. */
  #sheet(): void {
    const { campaign, table, read, page } = this.compared
    const [record, base] = [this.compared.record, this.compared.base] as unknown as [Being, Being]
    const rules = rulesOf(campaign)
    const sheets = sheetsOf(record, rules)
    const shown = sheets.find(({ system }) => system.id in base.sheets) ?? sheets[0]
    const stats = [...read.filled].filter(([, { field }]) => field === 'sheets')
    const old = shown && base.sheets[shown.system.id]
    if (!old) for (const [key] of stats) this.edits.set(key, null)
    if (!shown) return
    if (!old) this.edits.set(propertyNamed(page, 'system') ?? 'system', systemInFiles(rules, shown.system.id))
    const side = shown.system[table === 'mortals' ? 'mortal' : 'spirit']
    const [was, now] = [old, shown.sheet].map((sheet) =>
      side.schema.parse(withCurrentNames(sheet?.fields ?? {}, rules)),
    )
    for (const column of inputColumns(side, rules)) {
      const header = headerOf(column.key)
      // A nested property cannot be written as a cell, so it stays and the edit goes beside it.
      const isTaken = isNested(page.properties[propertyNamed(page, header.toLowerCase()) ?? header])
      const [key = isTaken ? `${header} (edited)` : header] =
        stats.find(([, each]) => each.column?.key === targetOf(column.key)) ??
        stats.find(([name]) => squash(name) === squash(header)) ??
        []
      if (!isEqual(was?.[column.key], now?.[column.key])) this.#cell(key, column, now?.[column.key])
    }
  }
}

/** What must change on an imported page for it to say what was edited here. */
export function pageEdit(compared: Compared): PageEdit {
  const { table, readAs, record, page, read, changed } = compared
  const inProperties = new Set([...read.filled.values()].map(({ field }) => field))
  const inBody = ['notes', 'secrets'].filter((field) => !inProperties.has(field))
  const writer = new PropertyWriter(compared)
  for (const { key } of TABLES[table].fields)
    if (changed.includes(key) && !inBody.includes(key) && !UNWRITTEN.includes(key)) writer.field(key)
  writer.ties()
  if (readAs !== table) writer.edits.set(propertyNamed(page, 'type') ?? 'type', NOUNS[table])
  const parts = [
    inBody.includes('notes') && record.notes.trimEnd(),
    inBody.includes('secrets') && secretsCallout(record.secrets.trim()),
  ]
  const hasNewBody = inBody.some((field) => changed.includes(field))
  return { properties: writer.edits, body: hasNewBody ? compact(parts).join('\n\n') : undefined }
}
