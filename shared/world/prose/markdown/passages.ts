import { sortedLastIndexBy } from 'es-toolkit/compat'
import { markedParts, stretchesOf, type MarkedPart, type TextPart } from '..'

/**
 * Stands in for each edge of a secret, so that what looks secret is just what the player edition leaves out,
 * whatever Markdown makes of the text around it. Unicode reserves it for a program's own use.
 */
export const TOGGLE = '\uFDD0'

export interface Part extends TextPart {
  stretches: { from: number; text: string }[]
}

const ITEM_OR_ROW = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +(?:\[.\] +)?|\|)/

/** Draws the edges of secret items or rows inside their bullets and bars, so that the list or table stays whole. */
function withinItems(text: string, parts: MarkedPart[]): MarkedPart[] {
  parts.forEach((part, at) => {
    const [before, after] = [parts[at - 1], parts[at + 1]]
    if (!part.secret || !before) return
    const written = text.slice(part.from, part.to).trimEnd()
    const startsLine = part.from === 0 || text[part.from - 1] === '\n'
    const opening = startsLine ? ITEM_OR_ROW.exec(written)?.[0] : ''
    const [, ...otherLines] = written.split('\n')
    if (opening === undefined || !otherLines.every((line) => ITEM_OR_ROW.test(line) || /^\s/.test(line)))
      return
    const from = part.from + opening.length
    const to = part.from + written.length - Number(/(?<![\\|])\|$/.test(written))
    if (from >= to || part.marks.some((mark) => mark.from < from || mark.to > to)) return
    before.to = part.from = from
    if (after) after.from = part.to = to
  })
  return parts
}

function partsOf(written: string): Part[] {
  const text = written.replaceAll(TOGGLE, '\uFFFD')
  return withinItems(text, markedParts(written)).map((part) => {
    // A secret callout is still a callout, and so keeps its mark.
    const marks = part.marks.filter(({ from }) => !text.startsWith('[!', from))
    const stretches = stretchesOf(text, { ...part, marks })
    return { secret: part.secret, stretches, text: stretches.map((each) => each.text).join('') }
  })
}

/** The runs of open and secret parts that are each read as one text. */
export function passagesOf(text: string): Part[][] {
  const parts = partsOf(text)
  const passages: Part[][] = [[]]
  parts.forEach((part, at) => {
    // A secret of whole lines has headings and lists of its own, which a stand-in before them would spoil.
    const ownsItsLines =
      part.secret &&
      (part.text.includes('\n') || /^(?:>|\[\^)/.test(part.text)) &&
      /^\n?$/.test(parts[at - 1]?.text.slice(-1) ?? '') &&
      (part.text.endsWith('\n') || /^(?:\r?\n|$)/.test(parts[at + 1]?.text ?? ''))
    if (ownsItsLines) passages.push([part], [])
    else passages.at(-1)?.push(part)
  })
  return passages.filter((passage) => passage.some((part) => part.text))
}

export const sourceOf = (passage: Part[]): string => passage.map(({ text }) => text).join(TOGGLE)

/** Finds where the first bracket on a line of a passage stands in the whole text. */
export function bracketFinder(passage: Part[]): (line: number) => number {
  const source = sourceOf(passage)
  const lineStarts = [...source.matchAll(/^|(?<=\n|\r(?!\n))/g)].map(({ index }) => index)
  const origins: { at: number; from: number }[] = []
  let at = 0
  for (const { stretches } of passage) {
    for (const { from, text } of stretches) {
      origins.push({ at, from })
      at += text.length
    }
    at += TOGGLE.length
  }
  return (line) => {
    const bracket = { at: source.indexOf('[', lineStarts[line]), from: 0 }
    const origin = origins[sortedLastIndexBy(origins, bracket, 'at') - 1] ?? bracket
    return origin.from + bracket.at - origin.at
  }
}
