import { lastPart } from '@shared/base/paths'
import { isImageFile } from '@shared/base/images'
import { fold } from '@shared/base/text'
import { findPicture, SUBJECT_TABLES, type Campaign, type ImageRef, type Subject } from '@shared/campaign'
import {
  inBrackets,
  isByAlias,
  linkTo,
  readLink,
  sameTarget,
  type Link,
  type Names,
  type Target,
} from '@shared/world/prose'
import { quoted } from '../../clean-text'
import { replaceWrittenLinks } from '../../written-links'
import { isUnfilled } from './page'
import type { Surroundings } from './page-values'
import { isWebAddress, type FileIndex, type Found } from './paths'

/** A picture of the vault, with the name that it has in the campaign. */
export interface NamedPicture {
  path: string
  name: string
  image: ImageRef
}

/** A page's file, and the record that a link to it means. */
export interface LinkedPage {
  path: string
  target: Target
}

/** Everything that a vault's links can lead to. */
export interface Linkable {
  pages: FileIndex<LinkedPage>
  pictures: FileIndex<NamedPicture>
  /** Those of the campaign, as the import would leave it. */
  names: Names
  campaign: Campaign
}

/** The path in `[[path|size]]` or `[label](path "title")`. */
const PATH = /(?<=^\[\[)[^|#\\\]]+|(?<=\]\()(?:<[^<>]+>|\S+?)(?=(?: +"[^"]*")?\)$)/

/** A link as it was written if it leads to `target` here, and otherwise one that does. */
export function ledTo(target: Target, link: Link, names: Names, mayBeEmbedded = true): string {
  if (sameTarget(readLink(link.source, names).target, target)) return link.source
  // A label that only repeats the name would not follow a rename.
  return linkTo(target, names, link.words === target.name ? { ...link, label: '' } : link, mayBeEmbedded)
}

const EMPHASISED_LABEL = /^(.*?\|)(\*{1,3}|_{1,3}|`)([^*_`]+)\2\]\]$/

/** A `[[link]]` in place of a Markdown one. Its label can hold no emphasis, and its bar must not end a cell. */
function asMarkdownRead(link: string, inTable: boolean): string {
  const plain = link.replace(EMPHASISED_LABEL, (_, start: string, mark: string, words: string) =>
    mark === '`' ? `${start}${words}]]` : `${mark}${start}${words}]]${mark}`,
  )
  return inTable ? plain.replace(/(?<!\\)\|/, '\\|') : plain
}

/** A vault's links name files, and ours name records. Follows those of one page, and reports what it cannot. */
export class PageLinks implements Surroundings {
  readonly #reported = new Set<string>()

  constructor(
    private readonly path: string,
    private readonly vault: Linkable,
    private readonly onReport: (message: string) => void,
  ) {}

  report(message: string): void {
    if (!this.#reported.has(message)) this.onReport(message)
    this.#reported.add(message)
  }

  page(target: string): Target | undefined {
    return this.#find(this.vault.pages, target)?.target
  }

  record(target: string): Subject | undefined {
    const found = this.page(target) ?? this.#named(target)
    const table = SUBJECT_TABLES.find((each) => each === found?.table)
    return found && table && { table, id: found.id }
  }

  picture(target: string): ImageRef | undefined {
    return (this.#find(this.vault.pictures, target) ?? findPicture(this.vault.campaign, target))?.image
  }

  /** A link stays as it was written unless it would lead elsewhere here. */
  prose(text: string): string {
    if (!text.includes('[')) return text
    return replaceWrittenLinks(text, ({ source, target, isWiki, isEmbed }, inTable) => {
      if (isUnfilled(source) || (!isWiki && isWebAddress(target))) return source
      if (isImageFile({ name: target })) return this.#embed(source, target)
      const link = this.#link(source, target, isEmbed)
      return isWiki || link === source ? link : asMarkdownRead(link, inTable)
    })
  }

  #find<File extends { path: string }>(files: FileIndex<File>, target: string): File | undefined {
    const found: Found<File> | undefined = target ? files.find(target, this.path) : undefined
    if (found && found.among > 1)
      this.report(
        `${quoted(target)} could be any of ${found.among} files. It is taken to be ${found.file.path}.`,
      )
    return found?.file
  }

  /** By a title or an alias, which no file has for its name. */
  #named(name: string): Target | undefined {
    const [first, second] = this.vault.names(fold(name))
    if (first && second && isByAlias(first))
      this.report(`${quoted(name)} is an alias of several pages. It is taken to be ${quoted(first.name)}.`)
    return first
  }

  #embed(source: string, path: string): string {
    const picture = this.#find(this.vault.pictures, path)
    if (!picture && !findPicture(this.vault.campaign, path))
      this.report(`The picture ${quoted(path)} is not in the vault.`)
    if (!picture || picture.name.normalize().toLowerCase() === lastPart(path).toLowerCase()) return source
    const escaped = encodeURIComponent(picture.name).replaceAll('(', '%28').replaceAll(')', '%29')
    return source.replace(PATH, () => (source.endsWith(')') ? escaped : picture.name))
  }

  #link(source: string, path: string, isEmbed: boolean): string {
    if (!path || !inBrackets(source)) return source
    const { names, pages } = this.vault
    const link = readLink(source, (key) => [pages.find(key, this.path)?.file.target ?? []].flat())
    const target = link.qualifier ? undefined : this.page(source.endsWith(')') ? path : link.name)
    if (!target) this.#named(readLink(source, names).name)
    return target ? ledTo(target, link, names, isEmbed) : source
  }
}
