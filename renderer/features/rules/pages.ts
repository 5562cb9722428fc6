import { travelSpeeds, TRAVEL_TOPIC } from '@shared/world/travel'
import type { Catalogue, Entry, HouseTable, Rules, RuleSystem, Topic } from '@shared/rules'
import { CONVERSION_TABLES } from '@shared/systems'
import { fold } from '@shared/base/text'
import { VEIL_HOUSE_TABLES, VEIL_TOPICS } from '@shared/world/veil'
import { GENERAL_TOPICS } from './general-topics'

/** Something in the reference. Its id is what `routeTo('topics', id)` takes. */
type Page = { id: string; title: string; text: string } & (
  | { type: 'topic'; topic: Topic }
  | { type: 'catalogue'; catalogue: Catalogue }
  | { type: 'entry'; catalogue: Catalogue; entry: Entry }
  | { type: 'table'; table: HouseTable }
  | { type: 'systems' | 'credits' }
)

export type ReferencePage = Page & { chapter: string }

type Chapter = Pick<RuleSystem, 'name' | 'topics' | 'catalogues' | 'houseTables'>

const GENERAL: Chapter = {
  name: 'General',
  topics: GENERAL_TOPICS,
  catalogues: [],
  houseTables: CONVERSION_TABLES,
}
const WORLD: Chapter = {
  name: 'Place and time',
  topics: [...VEIL_TOPICS, TRAVEL_TOPIC],
  catalogues: [],
  houseTables: [...VEIL_HOUSE_TABLES, travelSpeeds],
}

/** Topics, catalogues and house tables may share an id, so each has its own shape of address. */
export const cataloguePageId = ({ id }: Catalogue, entryId = ''): string => `${id}/${entryId}`
const tablePageId = ({ id }: HouseTable): string => `house/${id}`

function cataloguePages(catalogue: Catalogue, rules: Rules): Page[] {
  return [
    { type: 'catalogue', catalogue, id: cataloguePageId(catalogue), title: catalogue.title, text: '' },
    ...catalogue.entries(rules).map((entry): Page => ({
      type: 'entry',
      catalogue,
      entry,
      id: cataloguePageId(catalogue, entry.id),
      title: entry.name,
      text: entry.description,
    })),
  ]
}

function chapterPages({ topics, catalogues, houseTables }: Chapter, rules: Rules): Page[] {
  return [
    ...topics.map((topic): Page => ({
      type: 'topic',
      topic,
      id: topic.id,
      title: topic.title,
      text: topic.text,
    })),
    ...catalogues.flatMap((catalogue) => cataloguePages(catalogue, rules)),
    ...houseTables.map((table): Page => ({
      type: 'table',
      table,
      id: tablePageId(table),
      title: table.title,
      text: [table.about, ...table.rows(rules).map((row) => row[table.heading ?? ''] ?? '')].join(' '),
    })),
  ]
}

const inChapter = ({ name }: Chapter, pages: Page[]): ReferencePage[] =>
  pages.map((page) => ({ ...page, chapter: name }))

/** Every page for these rule systems, in reading order. */
export const referencePages = (systems: readonly RuleSystem[], rules: Rules): ReferencePage[] => [
  ...inChapter(GENERAL, [
    {
      type: 'systems',
      id: 'systems',
      title: 'Rule systems',
      text: 'Choose the systems in use, or make your own.',
    },
    ...chapterPages(GENERAL, rules),
    {
      type: 'credits',
      id: 'credits',
      title: 'Credits',
      text: 'Authors, licences, fonts, icons and libraries.',
    },
  ]),
  ...[WORLD, ...systems].flatMap((chapter) => inChapter(chapter, chapterPages(chapter, rules))),
]

/** The pages that have every word, those with the most in their titles first. */
export function searchPages(pages: ReferencePage[], query: string): ReferencePage[] {
  const words = fold(query).split(' ')
  const hits = (text: string): number => words.filter((word) => text.includes(word)).length
  const rank = ({ title }: ReferencePage): number => hits(fold(title)) + Number(fold(title) === fold(query))
  return pages
    .filter(({ title, chapter, text }) => hits(fold(`${title} ${chapter} ${text}`)) === words.length)
    .sort((a, b) => rank(b) - rank(a))
}
