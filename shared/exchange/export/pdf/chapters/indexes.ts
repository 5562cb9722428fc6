import { groupBy } from '@shared/base/group-by'
import { byName, compareText } from '@shared/base/text'
import type { Being, Spirit } from '@shared/campaign'
import { currentSheet, rulesOf } from '@shared/rules'
import { shownSheet } from '@shared/systems'
import { addressOf } from '@shared/world/prose'
import { INK } from '../../format'
import type { Book, Topic } from '../book'
import type { Content, Flow, Words } from '../layout/content'
import { continued, headingOf } from '../text'
import { topicOfBeing } from './beings'
import { anchorOfChapter, type Chapter } from './chapter'

const COLUMNS = 3
const FIGURE_WIDTH = 20

const lineTo = (id: string, text: Words): Content => ({
  columns: [
    { text, hanging: 8, alignment: 'left' },
    { width: FIGURE_WIDTH, text: { pageOf: id }, alignment: 'right' },
  ],
  linkTo: id,
  unbreakable: true,
  marginTop: 1,
})

const linesTo = (book: Book, topics: Topic[]): Content[] =>
  topics
    .map((topic) => ({ id: addressOf(topic), name: book.listedName(topic) }))
    .sort(byName)
    .map(({ id, name }) => lineTo(id, name))

function groupsOf(book: Book, groups: [title: string, beings: Being[]][]): Flow {
  const box = book.columnOf(COLUMNS)
  return book.flowing(
    groups.map(([title, beings]) => ({
      stack: [headingOf(box, title), ...linesTo(book, beings.map(topicOfBeing))],
      runningHead: continued(title),
    })),
    COLUMNS,
  )
}

/** Each chapter, and under it its entries by name. */
export function contentsOf(book: Book, chapters: Chapter[]): Chapter {
  const lines = chapters.flatMap((chapter): Content[] => [
    {
      stack: [lineTo(anchorOfChapter(chapter), chapter.title)],
      bold: true,
      color: INK.rubric,
      fontSize: book.column.size * 1.2,
      marginTop: 6,
      keepWithNext: chapter.topics !== undefined,
    },
    ...linesTo(book, chapter.topics ?? []),
  ])
  return { title: 'Contents', content: [book.flowing(lines, COLUMNS)] }
}

/** Nothing, unless one of them has a place. */
export function indexByPlace(book: Book, beings: readonly Being[]): Chapter[] {
  const { locations } = book.request.campaign
  const groups = groupBy(beings, ({ locationId }) => locations.get(locationId))
  if (![...groups.keys()].some(Boolean)) return []
  const sorted = [...groups]
    .sort(([a], [b]) => (a && b ? compareText(a.name, b.name) : Number(!a) - Number(!b)))
    .map(([place, here]): [string, Being[]] => [
      place ? book.nameOf({ table: 'locations', id: place.id }) : 'No known place',
      here,
    ])
  return [{ title: 'Index by place', content: [groupsOf(book, sorted)] }]
}

/** By tier, which is the one scale that every rule system has. Nothing, unless one of them has a tier. */
export function indexByStrength(book: Book, spirits: readonly Spirit[]): Chapter[] {
  const { campaign, system } = book.request
  const rules = rulesOf(campaign)
  const groups = groupBy(spirits, (spirit) => {
    const shown = shownSheet(campaign, spirit, system)
    return shown?.system.spirit.toEssence(currentSheet(shown.sheet, rules), rules).tier ?? Infinity
  })
  if (![...groups.keys()].some(Number.isFinite)) return []
  const sorted = [...groups]
    .sort(([a], [b]) => a - b)
    .map(([tier, alike]): [string, Being[]] => [
      Number.isFinite(tier) ? `Tier ${tier}` : 'No known strength',
      alike,
    ])
  return [{ title: 'Index by strength', content: [groupsOf(book, sorted)] }]
}
