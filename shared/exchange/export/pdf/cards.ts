import { chunk } from 'es-toolkit'
import { grayscale, PDFDocument, type PDFPage } from 'pdf-lib'
import type { Content, ContentSection } from 'pdfmake/interfaces'
import { cleanLine } from '../../clean-text'
import { editionName, INK, statblocksOf, type ExportRequest, type IllustratedStatblock } from '../format'
import { shortened } from '@shared/base/text'
import { PAPER_SIZES, Typesetter, type PageSize } from './typesetter'
import { SMALL_CAPITALS, statblockContent } from './statblock'

/** 3½ × 5 inches: four fit on A4 or Letter. */
const CARD: PageSize = { width: 252, height: 360 }
const [ACROSS, DOWN] = [2, 2]
const MARGIN = 17
const FOOT = 26
const BORDER = 8
const TEXT_SIZE = 8
/** Tried in turn on a statblock that overflows its card. */
const SMALLER_SIZES = [7.5, 7, 6.5]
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

/** The cards of one spirit. */
interface CardSet {
  statblock: IllustratedStatblock
  size: number
  /** How many cards it takes, once it has been printed. */
  cards: number
}

/** Each card names its spirit at the foot, so that a long statblock's cards stay together once cut. */
function cardsOf(typesetter: Typesetter, set: CardSet, edition: string): ContentSection {
  const { statblock, size } = set
  let firstPage: number | undefined
  const footer = (page: number): Content => {
    firstPage ??= page
    set.cards = page - firstPage + 1
    const whose = set.cards > 1 ? `${shortened(cleanLine(statblock.title), 28)}, card ${set.cards}` : ''
    return {
      margin: [MARGIN, 3, MARGIN, 0],
      fontSize: 6.5,
      color: INK.muted,
      columns: [
        { text: typesetter.text(whose), bold: true, color: INK.rubric },
        { width: 'auto', text: edition, fontFeatures: SMALL_CAPITALS },
      ],
    }
  }
  const stack = statblockContent({ typesetter, width: CARD.width - 2 * MARGIN, size }, statblock)
  return { section: { stack, fontSize: size }, footer, background: frame }
}

/** Gives each statblock that needs two cards the largest text, if any, at which it fits on one. */
async function shrinkToFit(sets: CardSet[], print: (sets: CardSet[]) => Promise<unknown>): Promise<void> {
  for (const size of SMALLER_SIZES) {
    const trials = new Map(sets.filter(({ cards }) => cards === 2).map((set) => [set, { ...set, size }]))
    if (trials.size === 0) return
    await print([...trials.values()])
    for (const [set, trial] of trials) if (trial.cards === 1) Object.assign(set, trial)
  }
}

/** Short lines in the margins, in line with every edge. */
function drawCutMarks(page: PDFPage, left: number, bottom: number): void {
  const [right, top] = [left + ACROSS * CARD.width, bottom + DOWN * CARD.height]
  const mark = (x: number, y: number, dx: number, dy: number): void => {
    const at = (length: number): { x: number; y: number } => ({ x: x + dx * length, y: y + dy * length })
    page.drawLine({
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
async function placeOnPaper(deck: Uint8Array, paper: PageSize, title: string): Promise<Uint8Array> {
  const document = await PDFDocument.create()
  document.setTitle(title)
  document.setCreator('Veilkeeper')
  const cards = await document.embedPages((await PDFDocument.load(deck)).getPages())
  const left = (paper.width - ACROSS * CARD.width) / 2
  const bottom = (paper.height - DOWN * CARD.height) / 2
  for (const pageCards of chunk(cards, ACROSS * DOWN)) {
    const page = document.addPage([paper.width, paper.height])
    drawCutMarks(page, left, bottom)
    pageCards.forEach((card, index) => {
      const [column, row] = [index % ACROSS, DOWN - 1 - Math.floor(index / ACROSS)]
      page.drawPage(card, { x: left + column * CARD.width, y: bottom + row * CARD.height })
    })
  }
  return document.save()
}

/** Each card is first set as a page of its own, so that a long statblock flows on to the next. */
export async function printCards(request: ExportRequest): Promise<Uint8Array> {
  const typesetter = new Typesetter(request)
  const edition = editionName(request)
  const title = `${request.campaign.settings.name} (${edition})`
  const print = (sets: CardSet[]): Promise<Uint8Array> =>
    typesetter.print(title, {
      pageSize: CARD,
      pageMargins: [MARGIN, MARGIN, MARGIN, FOOT],
      content: sets.map((set) => cardsOf(typesetter, set, edition)),
    })
  const sets = statblocksOf(request).map((statblock) => ({ statblock, size: TEXT_SIZE, cards: 0 }))
  let deck = await print(sets)
  await shrinkToFit(sets, print)
  if (sets.some(({ size }) => size < TEXT_SIZE)) deck = await print(sets)
  typesetter.warnOfMissingLetters()
  request.onProgress?.('Placing cards on sheets')
  return placeOnPaper(deck, PAPER_SIZES[request.paper ?? 'a4'], title)
}
