import { sameItems } from '@shared/base/memo'
import { LINK } from '@shared/base/secrets'
import { changedLines } from '@shared/base/text-changes'

/** Obsidian's rule: letters, digits, `_`, `-` and `/`, not all of them digits, after a space, a bar or a line's start. */
export const TAG =
  /(?<=^|[\s|\uFDD0]|(?:^|\s)[*_=~>]{1,3})#(?!\d+(?![\p{L}\p{N}_/-]))([\p{L}\p{M}\p{N}\p{Extended_Pictographic}_/-]*[\p{L}\p{M}\p{N}\p{Extended_Pictographic}])/u

const FENCED = /^[ \t>]*(?<fence>`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t>]*\k<fence>|(?![^]))/
const CODE_SPAN = /`[^`\n]+`/
export const CODE = new RegExp(`${FENCED.source}|${CODE_SPAN.source}`, 'm')
const TAG_OR_SKIPPED = new RegExp(`${CODE.source}|${LINK.source}| ?(?<tag>${TAG.source})`, 'gmu')

/** The `#tags` in a text, outside its code and links. It builds no tree, since the list of notes reads every text. */
export const tagsIn = (text: string): string[] =>
  text.includes('#')
    ? [...text.matchAll(TAG_OR_SKIPPED)].flatMap(({ groups }) => groups?.tag?.slice(1) ?? [])
    : []

/** Only a fence changes what other lines mean. */
const keepsTags = (was: string, is: string): boolean =>
  ![was, is].some((lines) => /```|~~~/.test(lines)) && sameItems(tagsIn(was), tagsIn(is))

/** `tagsIn` for a text that is being typed: it reads only the changed lines, unless they change the tags. */
export function tagReader(): (text: string) => readonly string[] {
  let last = { text: '', tags: tagsIn('') }
  return (text) => {
    const [was, is] = changedLines(last.text, text)
    const isSmallChange = was.length + is.length < text.length
    last = { text, tags: isSmallChange && keepsTags(was, is) ? last.tags : tagsIn(text) }
    return last.tags
  }
}

export const withoutTags = (text: string): string =>
  text.replace(TAG_OR_SKIPPED, (found, _fence, _link, tag?: string) => (tag ? '' : found))
