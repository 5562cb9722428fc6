import { mapValues, uniqBy } from 'es-toolkit'
import {
  fieldsWhere,
  findRecord,
  recordsOf,
  TABLE_NAMES,
  type AnyRecord,
  type Campaign,
  type Diff,
  type Id,
  type TableName,
} from '@shared/campaign'
import { fold } from '@shared/base/text'
import { changedLines } from '@shared/base/text-changes'
import { isObject } from '@shared/base/values'
import { linksIn, writtenLinksIn, type Link } from './links'
import {
  addressOf,
  calledBy,
  isLinked,
  nameChanges,
  NameIndex,
  sameTarget,
  targetsOf,
  type Names,
  type Target,
} from './names'
import { inBrackets } from './page-links'
import { parsesOf } from './syntax'

const LINKS_PER_KEY = 50

/** The fields in which links count: all of the GM's words but names, down to those inside sheets and rules. */
const LINKING = fieldsWhere(
  ({ key, type }) =>
    ['paragraph', 'text'].includes(type) ||
    ['tags', 'sheets', 'custom', 'fields', 'house', 'generator'].includes(key),
)

type TextChange = (text: string, path: string) => string

function changedTexts(value: unknown, path: string, change: TextChange): unknown {
  if (typeof value === 'string') return /\[\[|\]\(/.test(value) ? change(value, path) : value
  if (Array.isArray(value)) return value.map((each, at) => changedTexts(each, `${path}/${at}`, change))
  return isObject(value)
    ? mapValues(value, (each, key) => changedTexts(each, `${path}/${key}`, change))
    : value
}

/** A record's linking fields, with a change made to each text that may hold a link. */
export const withChangedTexts = (table: TableName, record: AnyRecord, change: TextChange): object =>
  Object.fromEntries(
    LINKING[table].map(({ key }) => [key, changedTexts(Reflect.get(record, key), key, change)]),
  )

/** The texts that may hold a link, by path. A paragraph's path is its key. */
export function linkingTexts(table: TableName, record: AnyRecord | null): Map<string, string> {
  const texts = new Map<string, string>()
  if (record) withChangedTexts(table, record, (text, path) => (texts.set(path, text), text))
  return texts
}

/** Every name that a text's links could be read as, once for each link. */
const keysIn = (text: string): string[] =>
  writtenLinksIn(text).flatMap(({ source }) =>
    parsesOf((inBrackets(source) ?? source).slice(2, -2)).parses.map(({ name }) => fold(name)),
  )

export interface LinkSource {
  table: TableName
  id: Id
}

/** How many of a record's links may mean one name. */
interface Mentions {
  source: LinkSource
  count: number
}

/** The first place where one record links to another. */
export interface Backlink {
  from: Target
  field: string
  text: string
  link: Link & { index: number }
}

function* linkingRecords(campaign: Campaign): Generator<[TableName, AnyRecord], void> {
  for (const table of TABLE_NAMES.filter((each) => isLinked(each) || LINKING[each].length > 0))
    for (const record of recordsOf(campaign, table)) yield [table, record]
}

/**
 * Who has each name and who mentions it. It reads the campaign when it is first used, or ahead of that
 * in parts, and is then kept current from diffs.
 */
export class LinkIndex {
  readonly #named = new NameIndex([])
  readonly #mentions = new Map<string, Map<string, Mentions>>()
  /** By their target's address. They outlast edits to its own texts, so typing in it reads no other record. */
  readonly #backlinks = new Map<string, readonly Backlink[]>()
  readonly #unread: Generator<[TableName, AnyRecord], void>

  constructor(campaign: Campaign) {
    this.#unread = linkingRecords(campaign)
  }

  readonly names: Names = (key) => {
    this.read()
    return this.#named.names(key)
  }

  /** Reads so many more records, and says whether all have been read. */
  read(count = Infinity): boolean {
    for (let taken = 0; taken < count; taken++) {
      const next = this.#unread.next()
      if (next.done) return true
      const [table, record] = next.value
      if (isLinked(table) && 'name' in record)
        for (const target of targetsOf(table, record)) this.#named.add(target)
      for (const text of linkingTexts(table, record).values()) this.#count({ table, id: record.id }, text, 1)
    }
    return false
  }

  apply(diff: Diff): void {
    this.read()
    this.#named.apply(diff)
    const { dropped, taken } = nameChanges(diff)
    for (const address of this.#backlinks.keys())
      if (dropped.length + taken.length > 0 || diff.some((change) => addressOf(change) !== address))
        this.#backlinks.delete(address)
    for (const { table, id, before, after } of diff) {
      if (
        before &&
        after &&
        LINKING[table].every(({ key }) => Reflect.get(before, key) === Reflect.get(after, key))
      )
        continue
      const [oldTexts, texts] = [linkingTexts(table, before), linkingTexts(table, after)]
      for (const path of new Set([...oldTexts.keys(), ...texts.keys()])) {
        // No link runs past the end of its line.
        const [was, is] = changedLines(oldTexts.get(path) ?? '', texts.get(path) ?? '')
        this.#count({ table, id }, is, 1)
        this.#count({ table, id }, was, -1)
      }
    }
  }

  /** The records with a link that may lead to something of this name. */
  mentioning(name: string): LinkSource[] {
    this.read()
    return [...(this.#mentions.get(fold(name))?.values() ?? [])].map(({ source }) => source)
  }

  /** Whether renaming would rewrite more records than can follow each key. */
  isMuchLinked(name: string): boolean {
    this.read()
    return (this.#mentions.get(fold(name))?.size ?? 0) > LINKS_PER_KEY
  }

  /** `campaign` is the one that the index describes. */
  backlinks(campaign: Campaign, target: Target): readonly Backlink[] {
    const backlinks = this.#backlinks.get(addressOf(target)) ?? this.#findBacklinks(campaign, target)
    this.#backlinks.set(addressOf(target), backlinks)
    return backlinks
  }

  #findBacklinks(campaign: Campaign, target: Target): Backlink[] {
    const called = targetsOf(target.table, findRecord(campaign, target.table, target.id) ?? target)
    const sources = called.flatMap((each) => this.mentioning(calledBy(each)))
    return uniqBy(sources, addressOf).flatMap(({ table, id }) => {
      if (!isLinked(table)) return []
      const record = findRecord(campaign, table, id)
      if (!record || addressOf({ table, id }) === addressOf(target)) return []
      for (const [field, text] of linkingTexts(table, record)) {
        const link = linksIn(text, this.names).find((each) => sameTarget(each.target, target))
        if (link) return { from: { table, id, name: record.name }, field, text, link }
      }
      return []
    })
  }

  #count(source: LinkSource, text: string, step: 1 | -1): void {
    const address = addressOf(source)
    for (const key of keysIn(text)) {
      const sources = this.#mentions.get(key) ?? new Map<string, Mentions>()
      const count = (sources.get(address)?.count ?? 0) + step
      if (count > 0) sources.set(address, { source, count })
      else sources.delete(address)
      if (sources.size > 0) this.#mentions.set(key, sources)
      else this.#mentions.delete(key)
    }
  }
}
