import type { Catalogue, Entry, HouseTable, Rules, RuleSystem, Topic } from '@shared/rules'
import { CONVERSION_TABLES } from '@shared/systems'
import { fold } from '@shared/base/text'
import { VEIL_HOUSE_TABLES, VEIL_TOPICS } from '@shared/world/veil'
import { GENERAL_TOPICS } from './general-topics'

/** Something in the reference. Its id is what `routeTo('topics', id)` takes. */
export type ReferencePage = { id: string; title: string; chapter: string; text: string } & (
  | { type: 'topic'; topic: Topic }
  | { type: 'catalogue'; catalogue: Catalogue }
  | { type: 'entry'; catalogue: Catalogue; entry: Entry }
  | { type: 'table'; table: HouseTable }
  | { type: 'systems' | 'credits' }
)

type Chapter = Pick<RuleSystem, 'name' | 'topics' | 'catalogues' | 'houseTables'>

const GENERAL: Chapter = {
  name: 'General',
  topics: GENERAL_TOPICS,
  catalogues: [],
  houseTables: CONVERSION_TABLES,
}
const WORLD: Chapter = {
  name: 'Place and time',
  topics: VEIL_TOPICS,
  catalogues: [],
  houseTables: VEIL_HOUSE_TABLES,
}

/** Topics, catalogues and house tables may share an id, so each has its own shape of address. */
export const cataloguePageId = ({ id }: Catalogue, entryId = ''): string => `${id}/${entryId}`
const tablePageId = ({ id }: HouseTable): string => `house/${id}`

function cataloguePages(catalogue: Catalogue, chapter: string, rules: Rules): ReferencePage[] {
  return [
    {
      type: 'catalogue',
      catalogue,
      chapter,
      id: cataloguePageId(catalogue),
      title: catalogue.title,
      text: '',
    },
    ...catalogue.entries(rules).map((entry): ReferencePage => ({
      type: 'entry',
      catalogue,
      entry,
      chapter,
      id: cataloguePageId(catalogue, entry.id),
      title: entry.name,
      text: entry.description,
    })),
  ]
}

function chapterPages(
  { name: chapter, topics, catalogues, houseTables }: Chapter,
  rules: Rules,
): ReferencePage[] {
  return [
    ...topics.map((topic): ReferencePage => ({
      type: 'topic',
      topic,
      chapter,
      id: topic.id,
      title: topic.title,
      text: topic.text,
    })),
    ...catalogues.flatMap((catalogue) => cataloguePages(catalogue, chapter, rules)),
    ...houseTables.map((table): ReferencePage => ({
      type: 'table',
      table,
      chapter,
      id: tablePageId(table),
      title: table.title,
      text: [table.about, ...table.rows(rules).map((row) => row[table.heading ?? ''] ?? '')].join(' '),
    })),
  ]
}

/** Every page for these rule systems, in reading order. */
export const referencePages = (systems: readonly RuleSystem[], rules: Rules): ReferencePage[] => [
  {
    type: 'systems',
    id: 'systems',
    title: 'Rule systems',
    chapter: GENERAL.name,
    text: 'Choose the systems in use.',
  },
  ...chapterPages(GENERAL, rules),
  {
    type: 'credits',
    id: 'credits',
    title: 'Credits',
    chapter: GENERAL.name,
    text: 'Authors, licences, fonts, icons and libraries.',
  },
  ...[WORLD, ...systems].flatMap((chapter) => chapterPages(chapter, rules)),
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
