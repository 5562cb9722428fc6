import { escapeRegExp } from 'es-toolkit'
import { fieldsWhere, type Campaign } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { LINK, withoutSecrets, secretRanges } from '@shared/base/secrets'
import { rangeFinder, rangeOf, joined, type TextRange } from '@shared/base/secrets/ranges'
import { linkTo, readLink } from './links'
import { parser } from './markdown/parser'
import { calledBy, LINKED_TABLES, linkTargets, sameTarget, targetsOf, type Names, type Target } from './names'
import { labelOf } from './syntax'
import { TAG } from './tags'

/** One text that names a record without linking to it, and where. */
export interface Mentions {
  from: Target
  field: string
  text: string
  ranges: TextRange[]
}

const PARAGRAPHS = fieldsWhere(({ type }) => type === 'paragraph')

/** What is not prose within a line. */
const NOT_PROSE = new RegExp(
  [
    /(?<!`)(?<ticks>`{1,9})(?!`)(?:.|\n(?!\s*\n)){1,2000}?(?<!`)\k<ticks>(?!`)/,
    LINK,
    /^ *\[[^^[\]\n][^[\]\n]*\]:.*/,
    /\[(?:[^[\]\n]|\[[^[\]\n]*\])*\](?:\((?:[^()\n]|\([^()\n]*\))*\))?/,
    /<[a-zA-Z/][^<>\n]*>/,
    // Web and mail addresses, the names of files, and a block's id.
    /(?<![a-z])(?:[a-z]+:\/\/|www\.)\S+/,
    /(?<![\w./@%+-])[\w./@%+-]+[.@][a-z][\w./@%+-]+/,
    /(?<=\s)\^\S+$/,
    TAG,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
)

function rangesNotProse(text: string): TextRange[] {
  const starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => rangeOf(end).to)]
  const code = parser
    .parse(text, {})
    .flatMap(({ tag, map }) =>
      tag === 'code' && map ? { from: starts[map[0]] ?? 0, to: starts[map[1]] ?? text.length } : [],
    )
  return joined([...code, ...[...text.matchAll(NOT_PROSE)].map(rangeOf)])
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })
const WITHIN_LETTERS = /(?<=[\p{L}\p{N}\p{M}]_?)(?=_?[\p{L}\p{N}\p{M}])/uy
/** Enough either side for a script that is written without spaces to be parted into words. */
const CONTEXT = 40

function isWordEdge(text: string, at: number): boolean {
  WITHIN_LETTERS.lastIndex = at
  if (!WITHIN_LETTERS.test(text)) return true
  const from = Math.max(0, at - CONTEXT)
  return segmenter.segment(text.slice(from, at + CONTEXT)).containing(at - from)?.index === at - from
}

/** Matches the names in any case, with either apostrophe and however their accents are stored. The longest wins. */
const patternOf = (names: string[]): RegExp =>
  new RegExp(
    [...new Set(names.flatMap((name) => [name.normalize('NFC'), name.normalize('NFD')]))]
      .sort((a, b) => b.length - a.length)
      .map((name) => escapeRegExp(name.trim()).replace(/\s+/g, ' +').replace(/['’]/g, "['’]"))
      .join('|'),
    'giu',
  )

/** Says whether a match is only part of another record's longer name, as "Mill" is of "Eelpot Mill". */
function partOfLongerName(others: string[], pattern: RegExp): (text: string, range: TextRange) => boolean {
  const longer = new Set<string>()
  const margins = new Map<string, [number, number]>()
  for (const name of others)
    for (const { from, to } of [...name.matchAll(pattern)].map(rangeOf)) {
      if (to - from === name.length) continue
      longer.add(name.toLowerCase())
      margins.set(`${from} ${name.length - to}`, [from, name.length - to])
    }
  return (text, { from, to }) =>
    [...margins.values()].some(
      ([before, after]) =>
        before <= from &&
        longer.has(text.slice(from - before, to + after).toLowerCase()) &&
        isWordEdge(text, to + after),
    )
}

function replaced(text: string, ranges: readonly TextRange[], replace: (words: string) => string): string {
  const parts = ranges.map(
    ({ from, to }, at) => text.slice(ranges[at - 1]?.to ?? 0, from) + replace(text.slice(from, to)),
  )
  return parts.join('') + text.slice(ranges.at(-1)?.to ?? 0)
}

/** A name may be the very word that makes a part secret, as in "Referee: she lies". A link there would open it. */
function keepingSecrets(text: string, ranges: TextRange[]): TextRange[] {
  const told = (each: string): string => withoutSecrets(each).replace(/[[\]]/g, '')
  if (told(replaced(text, ranges, (words) => `[[${words}]]`)) === told(text)) return ranges
  const secretAt = rangeFinder(secretRanges(text))
  return ranges.filter(({ from }) => !secretAt(from))
}

/** Gives a function that finds where a campaign names a record without a link. It reads a record only once. */
export function mentionFinder(campaign: Campaign, target: Target): (campaign: Campaign) => Mentions[] {
  const own = targetsOf(target.table, campaign[target.table].get(target.id) ?? target)
  const pattern = patternOf(own.map(calledBy))
  const others = linkTargets(campaign).filter((each) => !sameTarget(each, target))
  const isPartOfLonger = partOfLongerName(others.map(calledBy), pattern)

  function rangesIn(text: string): TextRange[] {
    const whole = [...text.matchAll(pattern)].map(rangeOf).filter(
      // After one of these, the brackets would make an embed, or no link at all.
      ({ from, to }) =>
        isWordEdge(text, from) && isWordEdge(text, to) && !/[!\\]/.test(text.charAt(from - 1)),
    )
    if (whole.length === 0) return []
    const notProseAt = rangeFinder(rangesNotProse(text))
    const open = whole.filter(
      (range) => !notProseAt(range.from) && !notProseAt(range.to - 1) && !isPartOfLonger(text, range),
    )
    return open.length > 0 ? keepingSecrets(text, open) : []
  }

  const readers = LINKED_TABLES.map((table) => ({
    table,
    read: byIdentity((record: Omit<Target, 'table'>): Mentions[] => {
      const from = { table, id: record.id, name: record.name }
      return (sameTarget(from, target) ? [] : PARAGRAPHS[table]).flatMap(({ key }) => {
        const text: string = Reflect.get(record, key)
        const ranges = rangesIn(text)
        return ranges.length > 0 ? { from, field: key, text, ranges } : []
      })
    }),
  }))
  return (now) =>
    readers.flatMap(({ table, read }) => [...now[table].values()].flatMap((record) => read(record)))
}

/** A text with these mentions made links to the record. Each reads as it was written. */
export function withMentionsLinked(
  { text, ranges }: Pick<Mentions, 'text' | 'ranges'>,
  target: Target,
  names: Names,
): string {
  return replaced(text, ranges, (words) => {
    const direct = linkTo({ ...target, alias: words }, names)
    return sameTarget(readLink(direct, names).target, target)
      ? direct
      : linkTo(target, names, { heading: '', label: labelOf(words) })
  })
}
