import { counted } from '@shared/base/text'
import { NOUNS } from '@shared/campaign'
import { beingsOf, tableIn, type ExportRequest } from '../format'
import { Book } from './book'
import { beingEntries, topicOfBeing } from './chapters/beings'
import { chapterContent } from './chapters/chapter'
import { coverOf } from './chapters/cover'
import { contentsOf, indexByPlace, indexByStrength } from './chapters/indexes'

/** Fewer make a handout of a page or two, which needs no cover, contents or index. */
const FEWEST_BOUND = 5

export function printBestiary(request: ExportRequest): Promise<Uint8Array> {
  const beings = beingsOf(request)
  const topics = beings.map(topicOfBeing)
  const book = new Book(request, topics)
  const { name } = request.campaign.settings
  const table = tableIn(request)
  const title = table === 'spirits' ? 'Bestiary' : 'Cast'
  const subtitle = `A ${title.toLowerCase()} of ${counted(beings.length, NOUNS[table])}`
  const entries = book.flowing(beingEntries(book, beings))
  if (beings.length < FEWEST_BOUND) return book.print(name, [book.masthead(name, subtitle), entries])
  const chapters = [
    { title, topics, content: [entries] },
    ...indexByPlace(book, beings),
    ...indexByStrength(book, request.spirits),
  ]
  return book.print(
    name,
    [contentsOf(book, chapters), ...chapters].flatMap((chapter) => chapterContent(book, chapter)),
    coverOf(book, subtitle),
  )
}
