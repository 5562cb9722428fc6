import { chunk, range } from 'es-toolkit'
import { cleanLine } from '../../clean-text'
import { editionName, INK, beingsOf, type ExportRequest } from '../format'
import { shortened } from '@shared/base/text'
import type { Drawing, Section, Size } from './layout/content'
import type { Page } from './layout/pages'
import { printedStatblock, statblockContent, type PrintedStatblock } from './statblock'
import { PAPER_SIZES, Typesetter } from './typesetter'

/** 3½ × 5 inches: four fit on A4 or Letter. */
const CARD: Size = { width: 252, height: 360 }
const [ACROSS, DOWN] = [2, 2]
const MARGIN = 17
const FOOT = 26
const BORDER = 8
const EDITION_WIDTH = 60
const TEXT_SIZE = 8
/** Tried in turn on a statblock that overflows its card. */
const SMALLER_SIZES = [7.5, 7, 6.5]
const [MARK_GAP, MARK_LENGTH] = [4, 14]

const FRAME: Drawing = {
  size: CARD,
  shapes: [0, 2].map((inset) => {
    const [edge, radius] = [BORDER + inset, 5 - inset]
    const [across, down] = [CARD.width - 2 * (edge + radius), CARD.height - 2 * (edge + radius)]
    const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`
    return {
      path: `M${edge + radius} ${edge}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
      stroke: INK.rubric,
      lineWidth: inset ? 0.3 : 0.9,
    }
  }),
}

/** A card names its spirit at the foot, so that a long statblock's cards stay together once cut. */
const cardSection = (
  typesetter: Typesetter,
  statblock: PrintedStatblock,
  edition: string,
  size: number,
): Section => ({
  size: CARD,
  margin: [MARGIN, MARGIN, MARGIN, FOOT],
  style: { fontSize: size },
  background: FRAME,
  content: statblockContent({ typesetter, width: CARD.width - 2 * MARGIN, size }, statblock),
  footer: ({ number }) => ({
    marginTop: 3,
    fontSize: 6.5,
    columns: [
      {
        text: number > 1 ? `${shortened(cleanLine(statblock.title), 28)}, card ${number}` : '',
        bold: true,
        color: INK.rubric,
        alignment: 'left',
      },
      { width: EDITION_WIDTH, text: edition, smallCapitals: true, color: INK.muted, alignment: 'right' },
    ],
  }),
})

/** A statblock that needs two cards gets the largest text, if any, at which it fits on one. */
async function cardsOf(
  typesetter: Typesetter,
  statblock: PrintedStatblock,
  edition: string,
): Promise<Page[]> {
  const setIn = (size: number): Promise<Page[]> =>
    typesetter.layOut([cardSection(typesetter, statblock, edition, size)])
  const cards = await setIn(TEXT_SIZE)
  for (const size of cards.length === 2 ? SMALLER_SIZES : []) {
    const smaller = await setIn(size)
    if (smaller.length === 1) return smaller
  }
  return cards
}

/** Cards in the middle of a sheet, with short lines in the margins in line with every edge. */
function sheetOf(cards: Page[], size: Size): Page {
  const [width, height] = [ACROSS * CARD.width, DOWN * CARD.height]
  const [left, top] = [(size.width - width) / 2, (size.height - height) / 2]
  const path = [
    ...range(ACROSS + 1).map(
      (column) =>
        `M${column * CARD.width} ${-MARK_GAP}v${-MARK_LENGTH}M${column * CARD.width} ${height + MARK_GAP}v${MARK_LENGTH}`,
    ),
    ...range(DOWN + 1).map(
      (row) =>
        `M${-MARK_GAP} ${row * CARD.height}h${-MARK_LENGTH}M${width + MARK_GAP} ${row * CARD.height}h${MARK_LENGTH}`,
    ),
  ].join('')
  const drawing = { size, shapes: [{ path, stroke: 'black', lineWidth: 0.4 }] }
  const placed = cards.flatMap((card, index) =>
    card.placed.map(({ x, y, marks }) => ({
      x: x + left + (index % ACROSS) * CARD.width,
      y: y + top + Math.floor(index / ACROSS) * CARD.height,
      marks,
    })),
  )
  return { size, placed: [{ x: left, y: top, marks: [{ x: 0, y: 0, width, height, drawing }] }, ...placed] }
}

/** Each card is first set as a page of its own, so that a long statblock flows on to the next. */
export async function printCards(request: ExportRequest): Promise<Uint8Array> {
  const typesetter = new Typesetter(request)
  const edition = editionName(request)
  const beings = beingsOf(request)
  const cards: Page[] = []
  for (const [index, being] of beings.entries()) {
    request.onProgress?.('Laying out pages', index / beings.length)
    cards.push(...(await cardsOf(typesetter, printedStatblock(request, being), edition)))
  }
  const sheets = cards.length > 0 ? chunk(cards, ACROSS * DOWN) : [[]]
  return typesetter.write(
    `${request.campaign.settings.name} (${edition})`,
    sheets.map((sheet) => sheetOf(sheet, PAPER_SIZES[request.paper ?? 'a4'])),
  )
}
