import { attempt } from 'es-toolkit'
import { isMap, parseDocument, type DocumentOptions, type SchemaOptions } from 'yaml'
import { fittedName, splitOutsideSecrets } from '@shared/base/secrets/cuts'
import { LIMITS } from '@shared/base/limits'
import { groupBy } from '@shared/base/group-by'
import { isObject } from '@shared/base/values'
import { cleanLine, cleanParagraph } from '../../clean-text'
import { vaultTag } from '../../obsidian'
import { stemOf } from './paths'

/** A Markdown file, taken apart. Its line ends are `\n`. */
export interface Page {
  /** Within the vault. */
  path: string
  /** Every scalar is a string, as it was typed, or null. */
  properties: Record<string, unknown>
  body: string
  /** Why its front matter could not be read, and is still in its body. */
  fault?: string
}

/** Obsidian and its plug-ins write `null` for a property that is empty. */
export const YAML_OPTIONS: DocumentOptions & SchemaOptions = {
  schema: 'failsafe',
  customTags: ['null'],
  logLevel: 'error',
}

const FRONT_MATTER = /^---[ \t]*\n(|[^]*?\n)---[ \t]*(?:\n\s*\n|\n|$)/

/** The properties, or what is wrong with them. */
function readProperties(yaml: string): Page['properties'] | string {
  // The library's own check for repeated keys takes time by the square of their number.
  const document = parseDocument(yaml, { ...YAML_OPTIONS, uniqueKeys: false })
  const { errors, contents } = document
  if (errors[0]) return `are not valid YAML at line ${(errors[0].linePos?.[0].line ?? 0) + 1}`
  if (contents === null) return {}
  const [, properties] = attempt((): unknown => document.toJS())
  if (!isMap(contents) || !isObject(properties)) return 'are not a list of names and values'
  if (attempt(() => JSON.stringify(properties))[0]) return 'hold themselves'
  return Object.keys(properties).length < contents.items.length ? 'give one name twice' : properties
}

export function parsePage(path: string, source: string): Page {
  const text = cleanParagraph(source)
  const [head, yaml] = FRONT_MATTER.exec(text) ?? []
  if (head === undefined || yaml === undefined) return { path, properties: {}, body: text }
  const properties = readProperties(yaml)
  return typeof properties === 'string'
    ? { path, properties: {}, body: text, fault: `Its properties ${properties}.` }
    : { path, properties, body: text.slice(head.length) }
}

/** The first of these properties that a page has, in any case, as the page spells it. */
export const propertyNamed = ({ properties }: Page, ...names: string[]): string | undefined =>
  names.flatMap((name) => Object.keys(properties).filter((key) => key.toLowerCase() === name))[0]

const valueNamed = (page: Page, ...names: string[]): unknown => {
  const key = propertyNamed(page, ...names)
  return key && page.properties[key]
}

/** YAML takes a `[[link]]` without quotation marks for a list inside a list. */
export function withLinksMended(value: unknown): unknown {
  if (!Array.isArray(value)) return value
  const [inner, ...others] = value as unknown[]
  const isLink =
    others.length === 0 &&
    Array.isArray(inner) &&
    inner.length > 0 &&
    inner.every((part) => typeof part === 'string')
  return isLink ? `[[${inner.join(', ')}]]` : value.map(withLinksMended)
}

/** Whether a property holds more than a value or a plain list. */
export const isNested = (value: unknown): boolean =>
  [withLinksMended(value)].flat().some((item) => isObject(item) || Array.isArray(item))

/** The words of a property that is a list, or a line with `separator` between them. */
export const wordsIn = (value: unknown, separator: RegExp = /,/): string[] =>
  (Array.isArray(value) ? (value as unknown[]) : typeof value === 'string' ? value.split(separator) : [])
    .flatMap((word) => (typeof word === 'string' ? cleanLine(word) : []))
    .filter(Boolean)

/** Text that a template has yet to fill in. */
export const isUnfilled = (text: string): boolean => /<%|\{\{/.test(text)

/** The property that names a page, unless its file does. */
export const namingProperty = (page: Page): string | undefined =>
  [propertyNamed(page, 'title'), propertyNamed(page, 'name')].find((key) => {
    const value = key && page.properties[key]
    const name = typeof value === 'string' ? cleanLine(value) : ''
    return name !== '' && name.length <= LIMITS.nameLength && (isExported(page) || !isUnfilled(name))
  })

export function pageName(page: Page): string {
  const key = namingProperty(page)
  const name = key ? String(page.properties[key]) : stemOf(page.path)
  return fittedName(cleanLine(name)) || 'Untitled'
}

export function pageAliases(page: Page): string[] {
  const value = valueNamed(page, 'aliases', 'alias')
  return [...new Set(wordsIn(typeof value === 'string' ? splitOutsideSecrets(value, /,/) : value))]
}

export const pageTypes = (page: Page): string[] => wordsIn(valueNamed(page, 'type'))

/** Those in its properties. Our own vaults keep a tag such as “old gods” beside the form that Obsidian allows. */
export function pageTags(page: Page): string[] {
  const tagsUnder = (...names: string[]): string[] =>
    wordsIn(valueNamed(page, ...names), /,|\s+(?=#)/).map((tag) => tag.replace(/^#/, ''))
  const originals = groupBy(tagsUnder('written_tags'), vaultTag)
  return [...new Set(tagsUnder('tags', 'tag').flatMap((tag) => originals.get(tag) ?? tag))].filter(Boolean)
}

/** Whether our own export wrote it. */
export const isExported = ({ properties: { edition } }: Page): boolean =>
  edition === 'gm' || edition === 'player'
