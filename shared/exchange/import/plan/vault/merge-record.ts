import { differenceBy, isEqual, mapValues, omitBy, pick, union, unionBy, xorBy } from 'es-toolkit'
import { fieldOf, keyInWords, type Campaign, type TableName } from '@shared/campaign'
import { isObject } from '@shared/base/values'
import { namesOf } from '@shared/world/prose'
import { mergeText, proposed, type Resolution, type Versions } from '../../../merge-text'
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
  /** Whether the vault only lacks what an earlier import brought. */
  isOlder?: boolean
}

export interface ConflictChoices {
  resolutions?: Record<string, Resolution>
  /** For each conflict that has no resolution of its own. */
  favoured?: Resolution
}

export const resolutionOf = (
  { resolutions, favoured }: ConflictChoices,
  conflict: Pick<Conflict, 'key' | 'isOlder'>,
): Resolution => resolutions?.[conflict.key] ?? favoured ?? proposed(conflict)

/** The fields whose keys are values in their own right. Any other object, such as a pin, is one value. */
const NESTED = ['custom', 'sheets']

const isSame = (a: unknown, b: unknown): boolean => isEqual(a, b) || (isUnset(a) && isUnset(b))

const part = (versions: Versions<unknown>, key: string): Versions<unknown> => {
  const { base, ours, theirs, last } = versions
  return mapValues({ base, ours, theirs, last }, (each) => (isObject(each) ? each[key] : undefined))
}

/** Entries of a list, such as a sheet's actions, are known by their names. */
const areNamesakes = (a: unknown, b: unknown): boolean =>
  isObject(a) && isObject(b) && !!a.name && a.name === b.name

/** An entry that the vault has reworded keeps its place. */
function mergeList({ base = [], ours, theirs }: Versions<unknown[]>): unknown[] {
  const [added, removed] = [differenceBy(theirs, base, fingerprint), differenceBy(base, theirs, fingerprint)]
  const placed = ours.flatMap((entry) => [entry, ...added.filter((each) => areNamesakes(each, entry))])
  return unionBy(differenceBy(placed, removed, fingerprint), added, fingerprint)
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
    private readonly choices: ConflictChoices,
    /** Names the records that a value refers to. */
    private readonly campaign: Campaign,
  ) {}

  merged(): Values {
    const versions = { ...this.versions, last: this.versions.last ?? this.versions.base }
    const values = mapValues(this.versions.ours, (ours, key) =>
      // What players know is settled at the table, never by a file.
      key === 'revealed' || key === 'id' ? ours : this.#merge([key], part(versions, key)),
    )
    if (this.#setAside.length === 0 || !('secrets' in values)) return values
    return { ...values, secrets: [values.secrets, ...this.#setAside].filter(Boolean).join('\n\n') }
  }

  #keyOf(path: (string | number)[]): string {
    return [this.table, this.versions.ours.id, ...path].join('/')
  }

  #merge(path: [string, ...string[]], versions: Versions<unknown>): unknown {
    const { base, ours, theirs, last } = versions
    if (isSame(theirs, ours) || (isSame(theirs, base) && isSame(last, base))) return ours
    const [key] = path
    const { type, players } = fieldOf(this.table, key)
    // A text that is blank here may have been emptied into the secrets.
    const mayBeHidden = players && type === 'paragraph'
    if (isSame(ours, base) && (base !== undefined || !mayBeHidden)) return theirs
    if (NESTED.includes(key) && isObject(ours) && isObject(theirs)) {
      const keys = union(Object.keys(ours), Object.keys(theirs))
      const entries = keys.map((each) => [each, this.#merge([...path, each], part(versions, each))] as const)
      return omitBy(Object.fromEntries(entries), (value) => value === undefined)
    }
    if (Array.isArray(ours) && Array.isArray(theirs)) return this.#list(path, versions as Versions<unknown[]>)
    return type === 'paragraph' ? this.#text(key, versions as Versions<string>) : this.#value(path, versions)
  }

  #list(path: [string, ...string[]], versions: Versions<unknown[]>): unknown[] {
    const [ours, theirs] = [mergeList(versions), mergeList({ ...versions, base: versions.last })]
    if (xorBy(ours, theirs, fingerprint).length === 0)
      return differenceBy(ours, this.#overruled(path, versions), fingerprint)
    const { resolution } = this.#conflict(path, { ours, theirs }, { isValue: false, isOlder: true })
    return { ours, theirs, both: unionBy(ours, theirs, fingerprint) }[resolution]
  }

  /** Of each entry that both sides reworded, the wording that is not to be kept. */
  #overruled(path: [string, ...string[]], { base = [], ours, theirs }: Versions<unknown[]>): unknown[] {
    const rewritten = differenceBy(theirs, [...base, ...ours], fingerprint)
    return differenceBy(ours, [...base, ...theirs], fingerprint).flatMap((own) => {
      const other = rewritten.find((each) => areNamesakes(each, own))
      if (!other) return []
      const entries = { ours: own as Values, theirs: other as Values }
      const isShared = (_: unknown, key: string): boolean => isSame(entries.ours[key], entries.theirs[key])
      const sides = mapValues(entries, (entry) => omitBy(entry, isShared))
      const { resolution } = this.#conflict([...path, String(entries.ours.name)], sides, { isValue: false })
      return { ours: [other], theirs: [own], both: [] }[resolution]
    })
  }

  #text(field: string, versions: Versions<string>): string {
    const { label, players } = fieldOf(this.table, field)
    const [ours, theirs] = [
      String(this.versions.ours.secrets ?? ''),
      String(this.versions.theirs.secrets ?? ''),
    ]
    const respelled = inOurSpelling(versions, namesOf(this.campaign))
    const { text, conflicts } = mergeText(respelled, {
      resolve: (index) => this.choices.resolutions?.[this.#keyOf([field, index])] ?? this.choices.favoured,
      secrets: players ? { ours, theirs } : undefined,
    })
    conflicts.forEach((sides, index) => {
      const conflict = { ...sides, key: this.#keyOf([field, index]), label, isValue: false }
      this.conflicts.push({ ...conflict, resolution: resolutionOf(this.choices, conflict) })
    })
    return text
  }

  #conflict(
    path: [string, ...string[]],
    sides: Record<'ours' | 'theirs', unknown>,
    kind: Pick<Conflict, 'isValue' | 'isOlder'>,
  ): Conflict {
    const [field, ...inner] = path
    const label = inner.length > 0 ? keyInWords(inner.at(-1) as string) : fieldOf(this.table, field).label
    const key = this.#keyOf(path)
    const { ours, theirs } = mapValues(pick(sides, ['ours', 'theirs']), (value) =>
      fieldText(this.campaign, field, value),
    )
    const conflict = {
      ...kind,
      key,
      label,
      ours,
      theirs,
      resolution: resolutionOf(this.choices, { ...kind, key }),
    }
    this.conflicts.push(conflict)
    return conflict
  }

  #value(path: [string, ...string[]], versions: Versions<unknown>): unknown {
    const isOlder = isSame(versions.theirs, versions.base)
    const { label, theirs, resolution } = this.#conflict(path, versions, { isValue: true, isOlder })
    if (resolution === 'both' && theirs) this.#setAside.push(`${label} in the vault: ${theirs}`)
    return resolution === 'theirs' ? versions.theirs : versions.ours
  }
}
