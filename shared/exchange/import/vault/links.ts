import { isImageFile } from '@shared/base/images'
import { LINK } from '@shared/base/secrets'
import { fold } from '@shared/base/text'
import { findPicture, SUBJECT_TABLES, type Campaign, type ImageRef, type Subject } from '@shared/campaign'
import {
  CODE,
  decodedPath,
  inBrackets,
  isByAlias,
  linkTo,
  MARKDOWN_LINK,
  readLink,
  sameTarget,
  type Link,
  type Names,
  type Target,
} from '@shared/world/prose'
import { quoted } from '../../clean-text'
import { isUnfilled } from './page'
import type { Surroundings } from './page-values'
import { isWebAddress, lastPart, type FileIndex, type Found } from './paths'

/** A picture of the vault, with the name that it has in the campaign. */
export interface NamedPicture {
  path: string
  name: string
  image: ImageRef
}

/** Everything that a vault's links can lead to. */
export interface Linkable {
  pages: FileIndex<{ path: string; target: Target }>
  pictures: FileIndex<NamedPicture>
  /** Those of the campaign, as the import would leave it. */
  names: Names
  campaign: Campaign
}

const ANY_LINK = new RegExp(
  `(?<code>${CODE.source})|(?<embed>!)?(?:${LINK.source}|${MARKDOWN_LINK.source})`,
  'gm',
)

/** The path in `[[path|size]]` or `[label](path "title")`. */
const PATH = /(?<=^!?\[\[)[^|#\\\]]+|(?<=\]\()(?:<[^<>]+>|\S+?)(?=(?: +"[^"]*")?\)$)/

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
    return text.replace(ANY_LINK, (source: string, ...rest: unknown[]) => {
      const { code, embed = '' } = rest.at(-1) as Record<string, string | undefined>
      if (code || isUnfilled(source)) return source
      const written = PATH.exec(source)?.[0] ?? ''
      const path = source.endsWith(')')
        ? decodedPath(written.replace(/^<|>$/g, '')).replace(/#.*/, '')
        : written.trim()
      if (source.endsWith(')') && isWebAddress(path)) return source
      return isImageFile({ name: path })
        ? this.#embed(source, path)
        : embed + this.#link(source.slice(embed.length), path)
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

  #link(source: string, path: string): string {
    const bracketed = inBrackets(source)
    if (!bracketed || !path) return source
    const { names, pages } = this.vault
    const here = readLink(bracketed, names)
    const filed: Names = (key) => [pages.find(key, this.path)?.file.target ?? []].flat()
    const link: Link = readLink(bracketed, filed)
    const target = link.qualifier ? undefined : this.page(source.endsWith(')') ? path : link.name)
    if (!target) this.#named(here.name)
    if (!target || sameTarget(here.target, target)) return source
    // Shown text that only repeats the name would not follow a rename.
    return linkTo(target, names, link.words === target.name ? { ...link, label: '' } : link)
  }
}
