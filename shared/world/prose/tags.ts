import { LINK } from '@shared/base/secrets'

/** Obsidian's rule: letters, digits, `_`, `-` and `/`, not all of them digits, after a space or at a line's start. */
export const TAG =
  /(?<=^|[\s\uFDD0]|(?:^|\s)[*_=~>]{1,3})#(?!\d+(?![\p{L}\p{N}_/-]))([\p{L}\p{M}\p{N}\p{Extended_Pictographic}_/-]*[\p{L}\p{M}\p{N}\p{Extended_Pictographic}])/u

const FENCED = /^[ \t>]*(?<fence>`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t>]*\k<fence>|(?![^]))/
const CODE_SPAN = /`[^`\n]+`/
export const CODE = new RegExp(`${FENCED.source}|${CODE_SPAN.source}`, 'm')
const TAG_OR_SKIPPED = new RegExp(`${CODE.source}|${LINK.source}| ?(?<tag>${TAG.source})`, 'gmu')

/** The `#tags` in a text, outside its code and links. It builds no tree, since the list of notes reads every text. */
export const tagsIn = (text: string): string[] =>
  text.includes('#')
    ? [...text.matchAll(TAG_OR_SKIPPED)].flatMap(({ groups }) => groups?.tag?.slice(1) ?? [])
    : []

export const withoutTags = (text: string): string =>
  text.replace(TAG_OR_SKIPPED, (found, _fence, _link, tag?: string) => (tag ? '' : found))
