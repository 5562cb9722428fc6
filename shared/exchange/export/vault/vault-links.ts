import { once } from 'es-toolkit'
import { isImageFile } from '@shared/base/images/types'
import { folderOf } from '@shared/base/paths'
import { fold } from '@shared/base/text'
import { findPicture, type Campaign } from '@shared/campaign'
import { namesOf, readLink, type Names } from '@shared/world/prose'
import { embeddedPicture } from '@shared/world/prose/syntax'
import { cleanLine } from '../../clean-text'
import { isWebAddress, stemOf } from '../../import/vault/paths'
import { parseLink, replaceWrittenLinks, type WrittenLink } from '../../written-links'
import type { VaultEntry, VaultLayout } from './layout'

/** Text that can stand inside `[[…|…]]` without ending the link or being acted on. */
const PLAIN = /^[^[\]|<>\\`*_%$={}~]+$/

interface Followed extends WrittenLink {
  file?: VaultEntry
}

export function wikiLink(file: string, words = '', heading = '', bar = '|'): string {
  const shown = cleanLine(words)
  return `[[${file}${heading}${shown !== file && PLAIN.test(shown) ? bar + shown : ''}]]`
}

function relativePath(from: string, to: string): string {
  const [here, there] = [folderOf(from).split('/').filter(Boolean), to.split('/')]
  const parted = here.findIndex((step, at) => step !== there[at])
  const shared = parted < 0 ? here.length : parted
  return [...here.slice(shared).fill('..'), ...there.slice(shared)].join('/')
}

const escaped = (path: string): string =>
  path.replace(/[ %()<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)

/** Equal for two links that lead to one place and read alike, however each is spelled. */
function meaningOf({ file, target, heading, shown, source }: Followed): string {
  if (!file) return source.replace('#deleted', '')
  const ownNames = [stemOf(file.path), 'record' in file ? file.record.name : '', target]
  const isNamed = 'record' in file && ownNames.some((name) => fold(name) === fold(shown))
  return `\0${file.path}${heading}|${isNamed ? '' : shown}\0`
}

const spellingKey = (link: Followed, inTable: boolean): string =>
  [inTable, link.isWiki, meaningOf(link)].join()

/** The links of one page. A vault's name files, and the campaign's name records. */
export class LinkWriter {
  readonly #names: Names
  /** How the page's author wrote each link. */
  readonly #spellings = once(() => {
    const spellings = new Map<string, string>()
    replaceWrittenLinks(this.original, (link, inTable) => {
      const key = spellingKey(this.#inVault(link), inTable)
      if (!spellings.has(key) && this.#byPath(link)) spellings.set(key, link.source)
      return ''
    })
    return spellings
  })

  constructor(
    private readonly campaign: Campaign,
    private readonly layout: VaultLayout,
    private readonly path: string,
    private readonly original = '',
  ) {
    this.#names = namesOf(campaign)
  }

  /** The file that a name in one of the page's properties stands for. */
  named(target: string, isEmbed = false): VaultEntry | undefined {
    return this.#inVault(parseLink(`[[${target}]]`, isEmbed)).file
  }

  /** For comparing a text of the page with one of the record. */
  pageMeaning = (text: string): string => replaceWrittenLinks(text, (link) => meaningOf(this.#inVault(link)))
  recordMeaning = (text: string): string =>
    replaceWrittenLinks(text, (link) => meaningOf(this.#inCampaign(link)))

  /** A text of the record, with its links led to the vault's files. */
  write = (text: string): string =>
    replaceWrittenLinks(text, (written, inTable) => {
      const link = this.#inCampaign(written)
      const { file, source, target, heading, shown, title, isWiki } = link
      if (!file) return source
      const known = this.#spellings().get(spellingKey(link, inTable))
      if (known) return known
      if (!isWiki) return `[${shown}](${escaped(relativePath(this.path, file.path) + heading)}${title})`
      const bar = inTable ? '\\|' : '|'
      if (written.shown && written.shown === shown) return `[[${file.link}${heading}${bar}${shown}]]`
      return wikiLink(file.link, shown || ('record' in file ? target : ''), heading, bar)
    })

  #inVault(link: WrittenLink): Followed {
    const file = this.#byPath(link)
    return file ? { ...link, file } : this.#inCampaign(link)
  }

  #inCampaign(link: WrittenLink): Followed {
    if (!link.isWiki && (!link.target || isWebAddress(link.target))) return link
    // A record may be named like a picture's file, and then a plain `[[link]]` leads to the record.
    const isPicture = link.isWiki
      ? link.isEmbed && embeddedPicture(link.source)
      : isImageFile({ name: link.target })
    if (isPicture) return this.#toFile(link)
    const byFileName = `[[${stemOf(link.target)}]]`
    const read = readLink(link.isWiki ? link.source : byFileName, this.#names)
    const file = read.target ? this.layout.of(read.target.table, read.target.id) : undefined
    if (!file) return read.qualifier ? link : this.#toFile(link)
    if (!link.isWiki) return { ...link, file }
    // A link that goes by an alias shows the alias.
    const isByName = !read.label && fold(read.name) === fold(read.target?.name ?? '')
    return {
      ...link,
      file,
      heading: read.heading,
      target: isByName || read.label ? read.name : '',
      shown: isByName ? '' : read.words,
    }
  }

  #toFile(link: WrittenLink): Followed {
    const picture = findPicture(this.campaign, link.target)
    return { ...link, file: picture ? this.layout.of('pictures', picture.id) : this.#byPath(link) }
  }

  #byPath({ target }: WrittenLink): VaultEntry | undefined {
    return target && !isWebAddress(target) ? this.layout.find(target, this.path) : undefined
  }
}
