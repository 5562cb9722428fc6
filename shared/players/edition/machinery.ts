import { CODE } from '@shared/world/prose'

// What a text holds for programs, and not for its readers. The GM has no cause to keep names out of it.

const REST_OF_FENCE = /(?:(?<=[`~]{3})[`~]*[ \t]*(?:\r?\n)?)?/
const CODE_WITH_LINE_END = new RegExp(`(?:${CODE.source})${REST_OF_FENCE.source}`, 'gm')
const LANGUAGE = /^[ \t>]*(?:`{3,}|~{3,})[ \t]*([^\s`~]+)/
const FOR_READING = /^(?:ad-.*|te?xt|plain(?:text)?|md|markdown)$/i
/** Dataview's queries within a line, and the Initiative Tracker's. */
const INLINE_QUERY = /^`(?:\$?=|encounter:)/

function isForProgram(code: string): boolean {
  const language = LANGUAGE.exec(code)?.[1]
  return language ? !FOR_READING.test(language) : INLINE_QUERY.test(code)
}

/** A plug-in's block, such as a Leaflet map or a Dataview query, names pages and files without linking to them. */
export const withoutPluginCode = (text: string): string =>
  text.replace(CODE_WITH_LINE_END, (code) => (isForProgram(code) ? '' : code))

const FOOTNOTE_LABEL = /\[\^([^\s[\]]+)\](?!\()/g

/** Footnotes are shown by number, so their labels become numbers. */
export function withFootnotesNumbered(text: string): string {
  const numbers = new Map<string, number>()
  return text.replace(FOOTNOTE_LABEL, (_, written: string) => {
    const label = written.toLowerCase()
    if (!numbers.has(label)) numbers.set(label, numbers.size + 1)
    return `[^${numbers.get(label)}]`
  })
}

const BLOCK_ID = /(?<=^|\s|\]\])\^([a-z\d-]+)(?=[ \t]*$)/gim

/** The number that stands for each block's id in a text, by that id in lower case. */
export const blockNumbers = (text: string): Map<string, number> =>
  new Map(
    [...new Set([...text.matchAll(BLOCK_ID)].map(([, id = '']) => id.toLowerCase()))].map((id, at) => [
      id,
      at + 1,
    ]),
  )

export function withBlocksNumbered(text: string): string {
  const numbers = blockNumbers(text)
  return text.replace(BLOCK_ID, (_, id: string) => `^${numbers.get(id.toLowerCase())}`)
}
