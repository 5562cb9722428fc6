import type { Content } from './layout/content'
import { toldPictures } from '@shared/players/edition'
import type { ToldRecap } from '@shared/players/recap'
import { blocksOf } from '@shared/world/prose/markdown'
import { INK, type ExportRequest } from '../format'
import { Book } from './book'
import { wordsOf } from './text'

const TEXT_SIZE = 12
const MARGIN = 40
const INDENT = 16
const PICTURE_HEIGHT = 320

/** A recap as one column of large type, to be read aloud or handed round. */
export function printRecap(
  { campaignName, title, markdown, names, pages }: ToldRecap,
  request: ExportRequest,
): Promise<Uint8Array> {
  const campaign = { ...request.campaign, ...toldPictures(request.campaign) }
  const book = new Book({ ...request, campaign, edition: 'player' })
  const { typesetter } = book.page
  const room = { width: book.page.width - 2 * MARGIN, height: PICTURE_HEIGHT }
  const paragraphs = blocksOf(markdown, names, pages).map(({ marker, depth, runs }): Content => ({
    stack: [
      { text: [marker, wordsOf(runs, book.page)] },
      ...runs.flatMap(({ picture }) => (picture ? [typesetter.embedded(picture, room)] : [])),
    ],
    fontSize: TEXT_SIZE,
    color: INK.text,
    margin: [MARGIN + depth * INDENT, 0, MARGIN, TEXT_SIZE * 0.7],
  }))
  return book.print(title, [book.masthead(title, campaignName), ...paragraphs])
}
