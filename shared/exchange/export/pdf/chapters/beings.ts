import { partition } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { tableOf } from '@shared/rules'
import { addressOf } from '@shared/world/prose'
import { INK } from '../../format'
import type { Book, Topic } from '../book'
import type { Content } from '../layout/content'
import { figuresOf, printedStatblock, titleOf } from '../statblock'
import { continued, sectionOf } from '../text'
import { aliasesOf, factsOf, type Fact } from './entry'

const PADDING = 6
/** In points: an entry, its description or its box of figures stays in one column if that leaves no larger a hole. */
const LARGEST_HOLE = 140
/** Figures that must go on in the next column take at least this many paragraphs there. */
const FEWEST_CARRIED = 4

export const topicOfBeing = (being: Being): Topic => ({ table: tableOf(being), id: being.id })

/** A being's face and description, and then its figures and powers in a tinted box. */
function beingEntry(book: Book, being: Being, facts: Fact[]): Content {
  const { column, request } = book
  // Its place is a fact, so that it can have a page.
  const statblock = printedStatblock(request, { ...being, locationId: null })
  const [description, powers] = partition(statblock.sections, ({ descriptive }) => descriptive === true)
  const [secrets, open] = partition(description, ({ secret }) => secret === true)
  const inner = { ...column, width: column.width - 2 * PADDING, size: column.size * 0.95 }
  const mechanics = [
    ...figuresOf(inner, statblock),
    ...powers.flatMap((section) => sectionOf(inner, section)),
  ]
  const place: Fact = ['Found at', book.mention('locations', being.locationId)]
  const story = [
    titleOf(column, statblock, addressOf(topicOfBeing(being))),
    ...open.flatMap((section) => sectionOf(column, { ...section, title: '' })),
    ...factsOf(book, [aliasesOf(book, being), place, ...facts]),
    ...secrets.flatMap((section) => sectionOf(column, section)),
  ]
  const box: Content = {
    stack: [
      mechanics.slice(0, -FEWEST_CARRIED),
      { stack: mechanics.slice(-FEWEST_CARRIED), padding: [0, 0, 0, 5], unbreakable: LARGEST_HOLE },
    ],
    fill: INK.tint,
    padding: [PADDING, 4, PADDING, 0],
    fontSize: inner.size,
    unbreakable: LARGEST_HOLE,
    marginTop: 5,
  }
  return {
    stack: [{ stack: story, unbreakable: LARGEST_HOLE }, ...(mechanics.length > 0 ? [box] : [])],
    runningHead: continued(book.nameOf(topicOfBeing(being))),
    unbreakable: LARGEST_HOLE,
    marginTop: 16,
  }
}

export const beingEntries = (
  book: Book,
  beings: readonly Being[],
  factsAbout: (being: Being) => Fact[] = () => [],
): Content[] =>
  beings.map((being, index) => {
    book.request.onProgress?.('Working out statblocks', index / beings.length)
    return beingEntry(book, being, factsAbout(being))
  })
