import { grayscale, PDFDocument, type PDFPage } from 'pdf-lib'
import type { Content, ContentSection } from 'pdfmake/interfaces'
import { cleanLine } from '../../columns/codecs'
import {
  editionName,
  INK,
  shortened,
  statblocksOf,
  type IllustratedStatblock,
  type StatblockRequest,
} from '../format'
import { PAPER_SIZES, Press, type Size } from './press'
import { SMALL_CAPITALS, statblockContent, type Measure } from './statblock'

/** 3½ × 5 inches: four fit on A4 or Letter. */
const CARD: Size = { width: 252, height: 360 }
const [ACROSS, DOWN] = [2, 2]
const MARGIN = 17
const FOOT = 26
const BORDER = 8
const TEXT_SIZE = 8
const [MARK_GAP, MARK_LENGTH] = [4, 14]

const frame = (): Content => ({
  canvas: [0, 2].map((inset) => ({
    type: 'rect',
    x: BORDER + inset,
    y: BORDER + inset,
    w: CARD.width - 2 * (BORDER + inset),
    h: CARD.height - 2 * (BORDER + inset),
    r: 5 - inset,
    lineWidth: inset ? 0.3 : 0.9,
    lineColor: INK.rubric,
  })),
})

/** A spirit's cards. Each names it at the foot, so that a long statblock's cards stay together once cut. */
function cardsOf(measure: Measure, statblock: IllustratedStatblock, edition: string): ContentSection {
  let firstPage: number | undefined
  const footer = (page: number): Content => {
    firstPage ??= page
    const name = shortened(cleanLine(statblock.title), 28)
    const whose = page === firstPage ? '' : `${name}, card ${page - firstPage + 1}`
    return {
      margin: [MARGIN, 3, MARGIN, 0],
      fontSize: 6.5,
      color: INK.muted,
      columns: [
        { text: measure.press.set(whose), bold: true, color: INK.rubric },
        { width: 'auto', text: edition, fontFeatures: SMALL_CAPITALS },
      ],
    }
  }
  return { section: statblockContent(measure, statblock), footer, background: frame }
}

/** Short lines in the margins, in line with every edge. */
function drawCutMarks(sheet: PDFPage, left: number, bottom: number): void {
  const [right, top] = [left + ACROSS * CARD.width, bottom + DOWN * CARD.height]
  const mark = (x: number, y: number, dx: number, dy: number): void => {
    const at = (length: number): { x: number; y: number } => ({ x: x + dx * length, y: y + dy * length })
    sheet.drawLine({
      start: at(MARK_GAP),
      end: at(MARK_GAP + MARK_LENGTH),
      thickness: 0.4,
      color: grayscale(0),
    })
  }
  for (let column = 0; column <= ACROSS; column++) {
    mark(left + column * CARD.width, bottom, 0, -1)
    mark(left + column * CARD.width, top, 0, 1)
  }
  for (let row = 0; row <= DOWN; row++) {
    mark(left, bottom + row * CARD.height, -1, 0)
    mark(right, bottom + row * CARD.height, 1, 0)
  }
}

/** Places each page of `deck` on sheets of paper. Its text stays text. */
async function impose(deck: Uint8Array, paper: Size, title: string): Promise<Uint8Array> {
  const sheets = await PDFDocument.create()
  sheets.setTitle(title)
  sheets.setCreator('Veilkeeper')
  const cards = await sheets.embedPages((await PDFDocument.load(deck)).getPages())
  const left = (paper.width - ACROSS * CARD.width) / 2
  const bottom = (paper.height - DOWN * CARD.height) / 2
  while (cards.length > 0) {
    const sheet = sheets.addPage([paper.width, paper.height])
    drawCutMarks(sheet, left, bottom)
    cards.splice(0, ACROSS * DOWN).forEach((card, index) => {
      const [column, row] = [index % ACROSS, DOWN - 1 - Math.floor(index / ACROSS)]
      sheet.drawPage(card, { x: left + column * CARD.width, y: bottom + row * CARD.height })
    })
  }
  return sheets.save()
}

/** Each card is first set as a page of its own, so that a long statblock flows on to the next. */
export async function printCards(request: StatblockRequest): Promise<Uint8Array> {
  const measure = { press: new Press(request), width: CARD.width - 2 * MARGIN, size: TEXT_SIZE }
  const edition = editionName(request)
  const title = `${request.campaign.settings.name} (${edition})`
  const deck = await measure.press.print(title, {
    pageSize: CARD,
    pageMargins: [MARGIN, MARGIN, MARGIN, FOOT],
    defaultStyle: { fontSize: TEXT_SIZE },
    content: statblocksOf(request).map((statblock) => cardsOf(measure, statblock, edition)),
  })
  request.onProgress?.('Placing cards on sheets')
  return impose(deck, PAPER_SIZES[request.paper ?? 'a4'], title)
}
