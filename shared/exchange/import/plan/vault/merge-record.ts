import { differenceBy, isEqual, mapValues, omitBy, union, unionBy } from 'es-toolkit'
import { fieldOf, keyInWords, type Campaign, type TableName } from '@shared/campaign'
import { isObject } from '@shared/base/values'
import { namesOf } from '@shared/world/prose'
import { mergeText, type Resolution, type Versions } from '../../../merge-text'
import { fieldText } from '../changes'
import { fingerprint } from '../fingerprint'
import { isUnset } from '../unset'
import { inOurSpelling } from './spelling'

export type Values = Record<string, unknown>

/** A value or passage that was changed both here and in the vault, as the preview shows it. */
export interface Conflict {
  /** Its key among the `resolutions`. */
  key: string
  label: string
  ours: string
  theirs: string
  resolution: Resolution
  /** Whether it is one value, so that keeping both means writing the vault's under Secrets. */
  isValue: boolean
}

export interface ConflictChoices {
  resolutions?: Record<string, Resolution>
  /** For each conflict that has no resolution of its own. */
  favoured?: Resolution
}

export interface MergeChoices extends ConflictChoices {
  /** The base may not be the ancestor of theirs, so whatever theirs would replace or remove is a conflict. */
  isDoubtful?: boolean
}

/** The fields whose keys are values in their own right. Any other object, such as a pin, is one value. */
const NESTED = ['custom', 'sheets']

const isSame = (a: unknown, b: unknown): boolean => isEqual(a, b) || (isUnset(a) && isUnset(b))

const part = (versions: Versions<unknown>, key: string): Versions<unknown> => {
  const { base, ours, theirs } = mapValues(versions, (each) => (isObject(each) ? each[key] : undefined))
  return { base, ours, theirs }
}

function mergeList({ base = [], ours, theirs }: Versions<unknown[]>): unknown[] {
  const [added, removed] = [differenceBy(theirs, base, fingerprint), differenceBy(base, theirs, fingerprint)]
  return unionBy(differenceBy(ours, removed, fingerprint), added, fingerprint)
}

/** Merges what a page says with what its record has become, field by field. */
export class RecordMerge {
  readonly conflicts: Conflict[] = []
  /** The vault's side of each conflict over one value, where both are to be kept. */
  readonly #setAside: string[] = []

  constructor(
    private readonly table: TableName,
    /** A field that the base lacks has none, so that any difference in it is a conflict. */
    private readonly versions: Versions<Values>,
    private readonly choices: MergeChoices,
    /** Names the records that a value refers to. */
    private readonly campaign: Campaign,
  ) {}

  merged(): Values {
    const values = mapValues(this.versions.ours, (ours, key) =>
      // What players know is settled at the table, never by a file.
      key === 'revealed' || key === 'id' ? ours : this.#merge([key], part(this.versions, key)),
    )
    if (this.#setAside.length === 0 || !('secrets' in values)) return values
    return { ...values, secrets: [values.secrets, ...this.#setAside].filter(Boolean).join('\n\n') }
  }

  #resolution(key: string): Resolution {
    return this.choices.resolutions?.[key] ?? this.choices.favoured ?? 'both'
  }

  #keyOf(path: (string | number)[]): string {
    return [this.table, this.versions.ours.id, ...path].join('/')
  }

  #merge(path: [string, ...string[]], versions: Versions<unknown>): unknown {
    const { base, ours, theirs } = versions
    if (isSame(theirs, base) || isSame(theirs, ours)) return ours
    const [key] = path
    const { type, players } = fieldOf(this.table, key)
    // A text that is blank here may have been emptied into the secrets.
    const mayBeHidden = players && type === 'paragraph'
    const isSafe = this.choices.isDoubtful
      ? isUnset(ours) && !mayBeHidden
      : base !== undefined || !mayBeHidden
    if (isSame(ours, base) && isSafe) return theirs
    if (NESTED.includes(key) && isObject(ours) && isObject(theirs)) {
      const keys = union(Object.keys(ours), Object.keys(theirs))
      const entries = keys.map((each) => [each, this.#merge([...path, each], part(versions, each))] as const)
      return omitBy(Object.fromEntries(entries), (value) => value === undefined)
    }
    if (Array.isArray(ours) && Array.isArray(theirs)) return this.#list(path, versions as Versions<unknown[]>)
    return type === 'paragraph' ? this.#text(key, versions as Versions<string>) : this.#value(path, versions)
  }

  #list(path: [string, ...string[]], versions: Versions<unknown[]>): unknown[] {
    const merged = mergeList(versions)
    const both = unionBy(versions.ours, merged, fingerprint)
    if (!this.choices.isDoubtful || both.length === merged.length) return merged
    return { ours: versions.ours, theirs: merged, both }[this.#conflict(path, versions, false).resolution]
  }

  #text(field: string, versions: Versions<string>): string {
    const { label, players } = fieldOf(this.table, field)
    const { ours, theirs } = mapValues(this.versions, (each) => String(each?.secrets ?? ''))
    const respelled = inOurSpelling(versions, namesOf(this.campaign))
    const { text, conflicts } = mergeText(respelled, {
      resolve: (index) => this.#resolution(this.#keyOf([field, index])),
      secrets: players ? { ours, theirs } : undefined,
      isDoubtful: this.choices.isDoubtful,
    })
    conflicts.forEach((sides, index) => {
      const key = this.#keyOf([field, index])
      this.conflicts.push({ ...sides, key, label, resolution: this.#resolution(key), isValue: false })
    })
    return text
  }

  #conflict(path: [string, ...string[]], versions: Versions<unknown>, isValue: boolean): Conflict {
    const [field, ...inner] = path
    const label = inner.length > 0 ? keyInWords(inner.at(-1) as string) : fieldOf(this.table, field).label
    const key = this.#keyOf(path)
    const resolution = this.#resolution(key)
    const { ours, theirs } = mapValues(versions, (value) => fieldText(this.campaign, field, value))
    const conflict = { key, label, ours, theirs, resolution, isValue }
    this.conflicts.push(conflict)
    return conflict
  }

  #value(path: [string, ...string[]], versions: Versions<unknown>): unknown {
    const { label, theirs, resolution } = this.#conflict(path, versions, true)
    if (resolution === 'both' && theirs) this.#setAside.push(`${label} in the vault: ${theirs}`)
    return resolution === 'theirs' ? versions.theirs : versions.ours
  }
}
