import { attempt, isPlainObject, once } from 'es-toolkit'
import type { Campaign, Id } from '@shared/campaign'
import {
  linkTo,
  namesAmong,
  namesOf,
  replaceLinks,
  linkTargets,
  withoutSecrets,
  type Link,
  type LinkedTable,
  type Names,
  type Target,
} from '@shared/world/prose'
import { fold } from '@shared/base/text'
import { replaceFileLinks } from './file-links'

/** Stands for a name that players have not heard. */
const WITHHELD = '???'

/** The name in `People/Old%20Tom.md#Death`. */
const pageName = (path: string): string =>
  path
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => attempt(() => decodeURIComponent(escaped))[1] ?? escaped)
    .replace(/^<|(?<=.)#.*|>$/g, '')
    .replace(/^.*\/|\.md$/g, '')

const IS_ID = /^id$|Ids?$/

/** Puts the GM's words as players may read them: no secret parts, and no name of what they do not know. */
export class Teller {
  readonly #all: Names
  readonly #known: () => Names

  constructor(
    campaign: Campaign,
    private readonly knows: (table: LinkedTable, id: Id) => boolean,
  ) {
    this.#all = namesOf(campaign)
    this.#known = once(() =>
      namesAmong(
        linkTargets(campaign)
          .filter(({ table, id }) => knows(table, id))
          .map((target) => this.#told(target)),
      ),
    )
  }

  /** What the links in told prose lead to. */
  readonly names: Names = (key) => this.#known()(key)

  /** Markdown, whose links to what players know are kept. */
  prose(text: string): string {
    const open = replaceFileLinks(withoutSecrets(text), (path, label) => this.#labelFor(path, label))
    return replaceLinks(open, this.#all, (link) => {
      const { target, alias } = link
      if (!target || !this.knows(target.table, target.id)) return this.#wordsOf(link)
      // The heading may be that of a secret section.
      return linkTo(this.#told(target), this.names, { heading: '', alias })
    }).trim()
  }

  /** Plain text, such as a kind or a power's detail. */
  line(text: string): string {
    const told = replaceLinks(withoutSecrets(text), this.#all, (link) => this.#wordsOf(link))
    return told === text.trim() ? text : told.replace(/ {2,}/g, ' ').trim()
  }

  /** A name cannot be blank. */
  name(text: string): string {
    return this.line(text) || WITHHELD
  }

  /** Every text in a value, at any depth, keys included. Unless `mayBlank`, each that has words is told as a name. */
  value<T>(value: T, mayBlank = true): T {
    if (typeof value === 'string')
      return (mayBlank || !value.trim() ? this.line(value) : this.name(value)) as T
    if (Array.isArray(value))
      return value.map((each) => this.value(each, mayBlank && typeof each !== 'string')) as T
    if (!isPlainObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [
        this.line(key),
        IS_ID.test(key) ? each : this.value(each, mayBlank && key !== 'name'),
      ]),
    ) as T
  }

  #told(target: Target): Target {
    return { ...target, name: this.name(target.name) }
  }

  /** A link gives a name only while it leads to what players know. Any other leaves only a label of its own. */
  #wordsOf({ target, name, words }: Link): string {
    return target && this.knows(target.table, target.id) ? this.name(words) : this.#labelFor(name, words)
  }

  /** A label is no label of its own if it repeats the name of the page, as Obsidian's do. */
  #labelFor(path: string, label: string): string {
    const name = fold(pageName(path))
    const isKnown = this.#all(name).some(({ table, id }) => this.knows(table, id))
    const isOwn = !fold(label).includes(name) && !fold(label).includes(fold(path))
    return isOwn || (isKnown && name !== fold(path) && fold(label) === name) ? this.name(label) : WITHHELD
  }
}
