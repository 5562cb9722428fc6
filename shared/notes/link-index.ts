import { findRecord, type AnyRecord, type Campaign, type Diff, type Id } from '@shared/campaign'
import { fold } from '@shared/text'
import { linksIn, type Link } from './links'
import {
  addressOf,
  isLinked,
  LINKED_TABLES,
  NameIndex,
  sameTarget,
  targetsOf,
  type LinkedTable,
  type Names,
  type Target,
} from './names'
import { LINK, readingsOf } from './syntax'

const TEXT_FIELDS = ['notes', 'secrets', 'looks', 'wants', 'taboo'] as const
export type TextField = (typeof TEXT_FIELDS)[number]

/** The fields of a record in which links count. */
export const textsOf = (record: AnyRecord | null | undefined): Partial<Record<TextField, string>> =>
  (record ?? {}) as Partial<Record<TextField, string>>

export const linkingFields = (record: AnyRecord | null | undefined): [TextField, string][] =>
  TEXT_FIELDS.flatMap((field) => {
    const text = textsOf(record)[field]
    return text?.includes('[[') ? [[field, text]] : []
  })

/** Every name that a record's links could be read as. */
const keysIn = (record: AnyRecord | null): string[] =>
  linkingFields(record).flatMap(([, text]) =>
    [...text.matchAll(LINK)].flatMap(([, body = '']) =>
      readingsOf(body).readings.map(({ name }) => fold(name)),
    ),
  )

export interface Source {
  table: LinkedTable
  id: Id
}

/** The first place where one record links to another. */
export interface Backlink {
  from: Target
  field: TextField
  text: string
  link: Link & { index: number }
}

/** Who has each name and who mentions it. Built once for a campaign, then kept current from its diffs. */
export class LinkIndex {
  readonly #named: NameIndex
  readonly #mentions = new Map<string, Map<string, Source>>()
  readonly names: Names

  constructor(campaign: Campaign) {
    this.#named = new NameIndex(targetsOf(campaign))
    this.names = this.#named.names
    for (const table of LINKED_TABLES)
      for (const record of campaign[table].values()) this.#add({ table, id: record.id }, record)
  }

  apply(diff: Diff): void {
    this.#named.apply(diff)
    for (const { table, id, before, after } of diff) {
      if (!isLinked(table)) continue
      if (TEXT_FIELDS.every((field) => textsOf(before)[field] === textsOf(after)[field])) continue
      for (const key of keysIn(before)) {
        const sources = this.#mentions.get(key)
        sources?.delete(addressOf({ table, id }))
        if (sources?.size === 0) this.#mentions.delete(key)
      }
      this.#add({ table, id }, after)
    }
  }

  /** The records with a link that may lead to something of this name. */
  mentioning(name: string): Source[] {
    return [...(this.#mentions.get(fold(name))?.values() ?? [])]
  }

  backlinks(campaign: Campaign, target: Target): Backlink[] {
    return this.mentioning(target.name).flatMap(({ table, id }) => {
      const record = findRecord(campaign, table, id)
      if (!record || addressOf({ table, id }) === addressOf(target)) return []
      for (const [field, text] of linkingFields(record)) {
        const link = linksIn(text, this.names).find((each) => sameTarget(each.target, target))
        if (link) return { from: { table, id, name: record.name }, field, text, link }
      }
      return []
    })
  }

  #add(source: Source, record: AnyRecord | null): void {
    for (const key of keysIn(record))
      this.#mentions.set(key, (this.#mentions.get(key) ?? new Map()).set(addressOf(source), source))
  }
}
