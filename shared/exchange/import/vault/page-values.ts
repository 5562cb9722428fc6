import { compact } from 'es-toolkit'
import { stringify } from 'yaml'
import { folderOf } from '@shared/base/paths'
import { LIMITS } from '@shared/base/limits'
import { isSecretPicture } from '@shared/base/secrets'
import { isObject } from '@shared/base/values'
import {
  TABLES,
  type ImageRef,
  type InputOf,
  type PageTable,
  type RecordField,
  type RefTo,
  type Subject,
} from '@shared/campaign'
import { cleanLine, isBlank, isPlaceholder, quoted, squash } from '../../clean-text'
import type { Column } from '../../columns/column'
import { SECRETS_CALLOUT } from '../../obsidian'
import { linkedFiles, replaceWrittenLinks } from '../../written-links'
import { notice, type Problem } from '../batch'
import { customName } from '../headers'
import {
  isExported,
  isNested,
  isUnfilled,
  namingProperty,
  pageAliases,
  pageName,
  pageTags,
  propertyNamed,
  withLinksMended,
  YAML_OPTIONS,
  type Page,
} from './page'
import type { PageColumns, Property } from './page-columns'
import { isWebAddress } from './paths'
import { pageTooLong } from './source'
import { saysMembership, saysWhere, tieOf, type Tie } from './ties'

/** What a page's links lead to. */
export interface Surroundings {
  /** By what stands in a link, less its heading and shown text. */
  record(target: string): Subject | undefined
  picture(target: string): ImageRef | undefined
  /** The text, with each link and picture led to its own. */
  prose(text: string): string
}

/** Where a property went. */
interface Filling {
  /** A field of the record, `sheets` for a stat, `ties`, or `type` for a word that only says what the page is. */
  field: string
  /** The column that read it, whose codec writes it too. */
  column?: Column
}

/** All that one page says. */
export interface PageValues {
  /** Only what the page says, with no defaults. */
  values: Partial<InputOf<PageTable>> & { name: string }
  ties: (Tie & { property: string })[]
  /** By property, as the page spells it. A blank property is not here. */
  filled: Map<string, Filling>
  problems: Problem[]
}

/** The words of `type` that say no more than the table does. */
const PLAIN_TYPES = /^(?:spirit|location|place|mortal|person|character|session|note)s?$/
/** The field that `type` fills where it fits, as `inn`, `npc` and `cult` do. */
const TYPE_FIELDS: Partial<Record<PageTable, string>> = { locations: 'icon', mortals: 'role', courts: 'kind' }

const PICTURE_PROPERTIES = ['portrait', 'image', 'cover', 'thumbnail', 'banner']

const fieldIn = (table: PageTable, key?: string): RecordField | undefined =>
  TABLES[table].fields.find((field) => field.key === key)

/** Takes off the callout in which our own vaults keep a page's secrets. */
export function splitSecrets(body: string): [notes: string, secrets: string] {
  const lines = body.split('\n')
  const at = lines.slice(0, -1).findLastIndex((line) => line.trimEnd() === SECRETS_CALLOUT)
  const quote = lines
    .slice(at + 1)
    .join('\n')
    .trim()
  if (at < 0 || /^(?!>)/m.test(quote)) return [body.trimEnd(), '']
  return [lines.slice(0, at).join('\n').trimEnd(), quote.replace(/^> ?/gm, '').trim()]
}

/** A property's value as a custom field or a cell holds it. */
export function propertyText(value: unknown): string {
  const items: unknown[] = Array.isArray(value) ? value : [value]
  if (items.some((item) => isObject(item) || Array.isArray(item)))
    return stringify(value, { ...YAML_OPTIONS, nullStr: '', lineWidth: 0 }).trim()
  const texts = compact(items).map((item) => String(item).trim())
  return texts.join(texts.some((text) => text.includes(',')) ? '; ' : ', ')
}

/** What the links in a text name, if it holds nothing else. */
export const linkedIn = (text: string): string[] =>
  /^[\s,;!]*$/.test(replaceWrittenLinks(text, () => '')) ? linkedFiles(text) : []

/** A players' vault, or one from 0.2.0, says where a record is only in its list of facts. */
function whereWritten(page: Page): Record<string, string> {
  const [, label, link] =
    (isExported(page) && /^- \*\*(Inside|Haunt|Found at):\*\* (.*)/m.exec(page.body)) || []
  return label && link ? { [label]: link } : {}
}

class PageReader {
  readonly #values: Record<string, unknown> = {}
  readonly #read: Omit<PageValues, 'values'> = { ties: [], filled: new Map(), problems: [] }
  /** The properties that have yet to find a field, as text. */
  readonly #left = new Map<string, string>()

  constructor(
    private readonly page: Page,
    private readonly self: RefTo<PageTable>,
    private readonly around: Surroundings,
  ) {
    for (const [key, value] of Object.entries({ ...whereWritten(page), ...page.properties })) {
      const text = propertyText(withLinksMended(value))
      if (!isBlank(text)) this.#left.set(key, text)
    }
  }

  read(columns: PageColumns): PageValues {
    const name = pageName(this.page)
    if (this.page.fault) this.#report(`${this.page.fault} They stay in its text.`)
    this.#body()
    this.#names()
    this.#type()
    this.#portrait()
    for (const [key, text] of this.#left) if (saysWhere(this.self.table, key)) this.#where(key, text)
    this.#columns(columns, name)
    for (const [key, text] of this.#left) this.#ties(key, text)
    const custom = [...this.#left].map(([key, text]) => [customName(key), this.around.prose(text)])
    for (const key of this.#left.keys()) this.#take(key, 'custom')
    return { ...this.#read, values: { ...this.#values, name, custom: Object.fromEntries(custom) } }
  }

  #report(message: string, property: string | null = null): void {
    this.#read.problems.push(notice(message, null, property))
  }

  #take(key: string | undefined, field: string, column?: Column): void {
    if (key !== undefined && this.#left.delete(key)) this.#read.filled.set(key, { field, column })
  }

  #fill(key: string | undefined, field: string, value: unknown): void {
    this.#values[field] = value
    this.#take(key, field)
  }

  #body(): void {
    const [notes, secrets] = splitSecrets(this.page.body)
    if (Math.max(notes.length, secrets.length) > LIMITS.textLength) throw pageTooLong()
    this.#values.notes = this.around.prose(notes)
    if (secrets) this.#values.secrets = this.around.prose(secrets)
    if (this.self.table === 'notes') this.#values.folder = cleanLine(folderOf(this.page.path))
  }

  #names(): void {
    const { page } = this
    this.#take(namingProperty(page), 'name')
    this.#list(propertyNamed(page, 'aliases', 'alias'), 'aliases', pageAliases(page))
    this.#list(propertyNamed(page, 'tags', 'tag'), 'tags', pageTags(page))
    this.#take('written_tags', 'tags')
    if (!isExported(page)) return
    // Another vault's `revealed` may mean anything, so only our own pages can arrive revealed.
    const { edition, revealed = edition === 'gm' ? 'false' : undefined } = page.properties
    if (revealed !== undefined) this.#fill('revealed', 'revealed', revealed === 'true')
    this.#take('edition', 'type')
  }

  #list(key: string | undefined, field: string, words: string[]): void {
    if (words.some(({ length }) => length > LIMITS.nameLength))
      this.#report(`One is longer than ${LIMITS.nameLength} characters. It is kept as text.`, key)
    else if (words.length > 0)
      this.#fill(
        key,
        field,
        words.filter((word) => !isUnfilled(word)),
      )
  }

  #type(): void {
    const key = propertyNamed(this.page, 'type')
    const word = squash((key && this.#left.get(key)) ?? '')
    const field = fieldIn(this.self.table, TYPE_FIELDS[this.self.table])
    if (PLAIN_TYPES.test(word)) this.#take(key, 'type')
    else if (field?.options.some(({ value }) => value === word) && !propertyNamed(this.page, field.key))
      this.#fill(key, field.key, word)
  }

  #portrait(): void {
    if (!fieldIn(this.self.table, 'portrait')) return
    for (const key of compact(PICTURE_PROPERTIES.map((name) => propertyNamed(this.page, name)))) {
      const text = this.#left.get(key) ?? ''
      const [target = text] = linkedIn(text)
      if (!target || isWebAddress(target) || isUnfilled(target)) continue
      // Players see a lead picture, so the GM's version of a map stays a field, which they do not.
      if (!isExported(this.page) && isSecretPicture(target)) continue
      const image = this.around.picture(target)
      if (image) return this.#fill(key, 'portrait', image)
      this.#report(`The picture ${quoted(target)} is not in the vault.`, key)
    }
  }

  /** The records that a property names, if each of its names is one. `bare` allows names without brackets. */
  #named(text: string, bare: boolean): Subject[] {
    const linked = linkedIn(text)
    const whole = bare && linked.length === 0 && this.around.record(text)
    if (whole) return [whole]
    const found = (bare && linked.length === 0 ? text.split(/[,;]/) : linked).map((name) =>
      this.around.record(name),
    )
    return found.every(Boolean) ? compact(found) : []
  }

  #where(key: string, text: string): void {
    const { table } = this.self
    const field = table === 'courts' ? 'territory' : table === 'locations' ? 'parentId' : 'locationId'
    // A pair of numbers is a map's marker.
    if (field in this.#values || isPlaceholder(text) || isUnfilled(text) || !/\p{L}/u.test(text)) return
    const [first, ...others] = this.#named(text.replace(/^(?:at|in|inside) +(?=\[)/i, ''), true)
    if (!first || [first, ...others].some((each) => each.table !== 'locations'))
      return this.#report(`${quoted(text)} is not a place in the vault or the campaign.`, key)
    this.#fill(key, field, table === 'courts' ? [first, ...others] : first.id)
    if (table !== 'courts') this.#tie(key, others)
  }

  #columns(reader: PageColumns, name: string): void {
    const properties = [...this.#left].flatMap(([header, text]): Property[] =>
      isUnfilled(text) || isNested(this.page.properties[header])
        ? []
        : [{ header, text: this.around.prose(text) }],
    )
    const written = ['notes', 'secrets'].filter((field) => this.#values[field])
    const { fields, columns, problems } = reader.read(this.self.table, name, properties, written, this.page)
    Object.assign(this.#values, fields)
    for (const [key, column] of columns) this.#take(key, column.field ?? 'sheets', column)
    this.#read.problems.push(...problems)
  }

  #ties(key: string, text: string): void {
    const targets = this.#named(text, saysMembership(this.self.table, key)).filter(
      ({ id }) => id !== this.self.id,
    )
    this.#tie(key, targets)
    if (targets.length > 0) this.#take(key, 'ties')
  }

  #tie(property: string, targets: Subject[]): void {
    for (const target of targets) this.#read.ties.push({ ...tieOf(this.self, property, target), property })
  }
}

/** What a page says of the record `self`. It changes nothing, and throws an InputError if the page is too long. */
export const pageValues = (
  page: Page,
  self: RefTo<PageTable>,
  around: Surroundings,
  columns: PageColumns,
): PageValues => new PageReader(page, self, around).read(columns)
