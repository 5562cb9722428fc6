import type { Content } from './layout/content'
import { NOUNS } from '@shared/campaign'
import type { Statblock } from '@shared/rules'
import { counted } from '@shared/base/text'
import { statblocksOf, tableIn, type ExportRequest } from '../format'
import { anchorOf, Book } from './book'
import { headingOf } from './statblock'

/** A shorter book needs no table of contents. */
const FEWEST_LISTED = 10

function contentsOf(book: Book, statblocks: Statblock[]): Content {
  const lines = book.listing(
    statblocks.map(({ title }, index) => [
      { text: title, linkTo: anchorOf(index) },
      { text: { pageOf: anchorOf(index) } },
    ]),
    30,
  )
  return { stack: [headingOf(book.column, 'Contents'), ...lines], marginBottom: 18 }
}

export function printBestiary(request: ExportRequest): Promise<Uint8Array> {
  const book = new Book(request)
  const statblocks = statblocksOf(request)
  const { name } = request.campaign.settings
  const contents = statblocks.length >= FEWEST_LISTED ? [contentsOf(book, statblocks)] : []
  const table = tableIn(request)
  return book.print(name, [
    book.masthead(
      name,
      `A ${table === 'spirits' ? 'bestiary' : 'cast'} of ${counted(statblocks.length, NOUNS[table])}`,
    ),
    book.flowing([...contents, ...book.statblocks(statblocks)]),
  ])
}
