import { partition } from 'es-toolkit'
import { detailsOf, type Campaign, type Id, type ImageRef } from '@shared/campaign'
import type { StatEntry } from '@shared/rules'
import { writtenEntries } from '@shared/systems'
import { addressOf, namesOf, plainText } from '@shared/world/prose'
import { TABLE_USES } from '@shared/world/roll-tables'
import { withEmbeddedPages } from '../../embeds'
import { withoutObsidianProperties } from '../../../obsidian'
import { INK } from '../../format'
import type { Book, Topic } from '../book'
import type { Content, Stack, Words } from '../layout/content'
import { hairline } from '../ornaments'
import { continued, roomForPicture, sectionOf } from '../text'

/** In points: an entry stays in one column if that leaves no larger a hole. */
export const HOLE_FOR_ENTRY = 80

/** A line of an entry, which may have a label. One with nothing to list is left out. */
export type Fact = [label: string, items: Words[]]

export const factsOf = ({ column }: Book, facts: Fact[]): Content[] =>
  facts
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => ({
      text: [
        { text: label && `${label} `, bold: true, color: INK.rubric },
        items.map((item, index) => (index > 0 ? [', ', item] : item)),
      ],
      hanging: column.size,
      marginTop: 1.5,
    }))

/** A line that the GM typed, which may have links and secret parts. */
export const typed = ({ request }: Book, line: string): string =>
  plainText(line.trim(), namesOf(request.campaign))

export const aliasesOf = (book: Book, { aliases }: { aliases: string[] }): Fact => [
  'Also called',
  aliases.map((alias) => typed(book, alias)),
]

export const proseOf = (book: Book, entries: StatEntry[], title = '', secret = false): Content[] =>
  entries.length > 0
    ? sectionOf(book.column, withEmbeddedPages({ title, entries, secret }, book.request.campaign))
    : []

/** The GM's own fields, which in a vault are a page's properties. */
export const customEntries = (campaign: Campaign, custom: Record<string, string> = {}): StatEntry[] =>
  Object.entries(withoutObsidianProperties(custom)).flatMap(([name, text]) =>
    writtenEntries(name, text, namesOf(campaign)),
  )

export function entryHeading(book: Book, topic: Topic, byline: Words, isMinor = false): Stack {
  const { column } = book
  const name = book.nameOf(topic)
  return {
    stack: [
      {
        text: name,
        bold: true,
        color: INK.rubric,
        fontSize: column.size * (isMinor ? 1.3 : 1.7),
        lineHeight: 1.05,
      },
      { text: byline, italics: true, color: INK.muted, marginBottom: 2 },
      isMinor ? [] : hairline(column.width),
    ],
    alignment: 'left',
    id: addressOf(topic),
    bookmark: { title: name },
    unbreakable: true,
    keepWithNext: true,
    marginBottom: isMinor ? 0 : 2,
  }
}

interface Entry {
  table: Topic['table']
  record: {
    id: Id
    name: string
    aliases: string[]
    notes: string
    secrets: string
    portrait?: ImageRef | null
    custom?: Record<string, string>
  }
  byline: Words
  facts: Fact[]
  /** It belongs under the entry before it. */
  isMinor?: boolean
  /** What follows its secrets. */
  rest?: Content[]
}

/** A place, court or plot: its picture and words, then what it has to do with, then what only the GM knows. */
export function entryOf(book: Book, { table, record, byline, facts, isMinor, rest = [] }: Entry): Content {
  const { campaign, edition } = book.request
  const { id, name, portrait } = record
  const written = (label: string, markdown: string): StatEntry[] =>
    writtenEntries(label, markdown, namesOf(campaign))
  // The player edition has defaults in place of hidden details, which would read as true.
  const details = edition === 'player' ? [] : detailsOf(table, record, false)
  const [tables, hidden] = partition(details, ({ key }) => key in TABLE_USES).map((some) =>
    some.flatMap(({ label, text }) => written(label, text)),
  ) as [StatEntry[], StatEntry[]]
  const body = [
    portrait ? book.column.typesetter.leadPicture({ name, portrait }, roomForPicture(book.column)) : [],
    proseOf(book, written('', record.notes)),
    factsOf(book, [aliasesOf(book, record), ...facts]),
    proseOf(book, tables),
    proseOf(
      book,
      [...hidden, ...customEntries(campaign, record.custom), ...written('', record.secrets)],
      'Secrets',
      true,
    ),
    rest,
  ].flat()
  return {
    // A heading with nothing under it must not cling to the next entry.
    stack: [
      { ...entryHeading(book, { table, id }, byline, isMinor), keepWithNext: body.length > 0 },
      ...body,
    ],
    runningHead: continued(book.nameOf({ table, id })),
    unbreakable: HOLE_FOR_ENTRY,
    marginTop: isMinor ? 9 : 15,
  }
}
