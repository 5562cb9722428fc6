import { findPicture, type AnyRecord, type Campaign, type Picture, type TableName } from '@shared/campaign'
import {
  calledBy,
  labelOf,
  linkTo,
  namesOf,
  readLink,
  replaceLinksAndEmbeds,
  replaceLinksOfEitherForm,
  sameTarget,
  withChangedTexts,
  type Link,
  type Names,
  type Target,
} from '@shared/world/prose'
import { replacePictures } from '@shared/world/prose/markdown'
import { embeddedPicture } from '@shared/world/prose/syntax'

/** Where a text is going. */
export interface Destination {
  names: Names
  /** What a link's record is there, if it comes along. */
  targetFor(target: Target): Target | undefined
  /** What a picture is called there, if it comes along. */
  nameFor(picture: Picture): string | undefined
}

/** A link keeps its words. One that would lead nowhere is only its words, lest a namesake catch it. */
function movedLink(link: Link, { names, targetFor }: Destination, mark = ''): string {
  if (!link.name) return mark + link.source
  const target = link.target && targetFor(link.target)
  if (!target) return link.words
  if (sameTarget(readLink(link.source, names).target, target)) return mark + link.source
  const label = link.words === calledBy(target) ? '' : labelOf(link.words)
  return mark + linkTo(target, names, { heading: link.heading, label })
}

function movedText(from: Campaign, text: string, to: Destination): string {
  const names = namesOf(from)
  const bracketed = replaceLinksAndEmbeds(text, names, (link, isEmbed) =>
    isEmbed && embeddedPicture(link.source) ? `!${link.source}` : movedLink(link, to, isEmbed ? '!' : ''),
  )
  const linked = replaceLinksOfEitherForm(bracketed, names, (link) =>
    link.source.startsWith('[[') ? link.source : movedLink(link, to),
  )
  return replacePictures(linked, ({ name: written, alt, width }) => {
    if (written.includes('//')) return undefined
    const picture = findPicture(from, written)
    const name = picture && to.nameFor(picture)
    if (name === written) return undefined
    return name ? `![[${[name, alt, width].filter(Boolean).join('\\|')}]]` : alt
  })
}

/** A record whose links and pictures lead to the same things in another campaign, or else are cut. */
export const withTextsMoved = <R extends AnyRecord>(
  from: Campaign,
  table: TableName,
  record: R,
  to: Destination,
): R => ({ ...record, ...withChangedTexts(table, record, (text) => movedText(from, text, to)) })
