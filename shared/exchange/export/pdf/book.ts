import { sum, sumBy } from 'es-toolkit'
import type { Content, ContentText } from 'pdfmake/interfaces'
import type { Statblock } from '@shared/rules'
import { cleanLine } from '../../clean-text'
import { editionName, INK, isShortRow, type ExportRequest, type IllustratedStatblock } from '../format'
import { paragraphsOf, type Paragraph } from '../prose'
import { textOfRuns } from '@shared/world/prose/markdown'
import { shortened } from '@shared/base/text'
import { PAPER_SIZES, Typesetter, type PageSize } from './typesetter'
import { hairline, filledPolygon, SMALL_CAPITALS, statblockContent, type TextBox } from './statblock'

const MARGIN = 48
const FOOT = 60
const GUTTER = 22
const TEXT_SIZE = 9
const LINE_LETTERS = 61
/** Safely under a column: pdfmake starts a new page for an unbreakable block that no column can hold. */
export const UNBROKEN_LINES = 40

export const anchorOf = (index: number): string => `statblock-${index}`

/** The most that a picture takes, which is as tall as a column is wide. */
const PICTURE_LINES = 22

const linesOfWords = (words: string, width = LINE_LETTERS): number =>
  sumBy(words.split(/\n+/), (line) => Math.ceil((line.length + 1) / width))

/** A row may have all its words in one narrow column. */
const linesOfParagraph = ({ runs, pictures, row }: Paragraph): number =>
  linesOfWords(textOfRuns(runs), LINE_LETTERS / (row?.cells.length ?? 1)) + PICTURE_LINES * pictures.length

/** A rough count, under the title. */
const linesIn = ({ rows, sections }: Statblock): number =>
  sum([
    ...rows.map((row) => (isShortRow(row) ? 0.5 : Math.ceil(row.value.length / LINE_LETTERS))),
    ...sections.map(() => 2),
    ...sections.flatMap(({ entries }) =>
      entries.map((entry) =>
        entry.markdown
          ? sumBy(paragraphsOf(entry), linesOfParagraph)
          : linesOfWords(`${entry.name} ${entry.text}`),
      ),
    ),
  ])

/** Pages with two columns and a running foot, as the bestiary and the prep packet share. */
export class Book {
  /** The width of the page. */
  readonly page: TextBox
  readonly column: TextBox
  private readonly paper: PageSize

  constructor(private readonly request: ExportRequest) {
    this.paper = PAPER_SIZES[request.paper ?? 'a4']
    this.page = { typesetter: new Typesetter(request), width: this.paper.width - 2 * MARGIN, size: TEXT_SIZE }
    this.column = { ...this.page, width: (this.page.width - GUTTER) / 2 }
  }

  masthead(title: string, subtitle: string): Content {
    const { typesetter, width } = this.page
    const middle = width / 2
    const ornament = [
      filledPolygon([0, 4], [middle - 9, 3.2], [middle - 9, 4.8]),
      filledPolygon([middle, 0], [middle + 4, 4], [middle, 8], [middle - 4, 4]),
      filledPolygon([width, 4], [middle + 9, 3.2], [middle + 9, 4.8]),
    ]
    return {
      stack: [
        {
          text: typesetter.text(title),
          fontSize: 28,
          lineHeight: 1.05,
          bold: true,
          color: INK.rubric,
          alignment: 'center',
        },
        {
          text: typesetter.text(`${subtitle} · ${editionName(this.request)}`),
          fontSize: 11,
          italics: true,
          color: INK.muted,
          alignment: 'center',
          margin: [0, 3, 0, 6],
        },
        { canvas: ornament },
      ],
      marginBottom: 14,
    }
  }

  /** Text that runs down one column, then the other, then on to the next page. */
  flowing(stack: Content[]): Content {
    const { width } = this.column
    return {
      snakingColumns: true,
      columnGap: GUTTER,
      columns: [
        { width, stack, columnGap: 0 },
        { width, text: '' },
      ],
    }
  }

  sideBySide(left: Content[], right: Content[]): Content {
    const { width } = this.column
    return { columnGap: GUTTER, columns: [left, right].map((stack) => ({ width, stack, columnGap: 0 })) }
  }

  /** Names on the left and figures on the right, a line to each. */
  listing(lines: [name: ContentText, figure: Content][], figureWidth: number): Content[] {
    const nameWidth = this.column.width - figureWidth
    return lines.map(([name, figure]) => ({
      unbreakable: true,
      marginTop: 1.5,
      stack: [
        {
          columns: [
            { width: nameWidth, stack: [name] },
            { width: figureWidth, stack: [figure], alignment: 'right' },
          ],
        },
      ],
    }))
  }

  /** All but the longest are kept whole, so that nobody turns a page in the middle of a fight. */
  statblocks(statblocks: IllustratedStatblock[]): Content[] {
    return statblocks.map((statblock, index) => ({
      stack: statblockContent(this.column, statblock, anchorOf(index)),
      unbreakable: linesIn(statblock) <= UNBROKEN_LINES,
      marginBottom: 18,
    }))
  }

  async print(title: string, content: Content[]): Promise<Uint8Array> {
    const { typesetter, width, size } = this.page
    const edition = editionName(this.request)
    const small = { fontFeatures: SMALL_CAPITALS }
    const footer = (page: number): Content => ({
      margin: [MARGIN, 16, MARGIN, 0],
      color: INK.muted,
      fontSize: 8.5,
      stack: [
        hairline(width),
        {
          marginTop: 4,
          columns: [
            { width: width / 2 - 20, text: typesetter.text(shortened(cleanLine(title), 40), small) },
            { width: 40, text: String(page), alignment: 'center', bold: true, color: INK.rubric },
            { width: width / 2 - 20, text: typesetter.text(edition, small), alignment: 'right' },
          ],
        },
      ],
    })
    const bytes = await typesetter.print(`${title} (${edition})`, {
      pageSize: this.paper,
      pageMargins: [MARGIN, MARGIN, MARGIN, FOOT],
      defaultStyle: { fontSize: size },
      footer,
      content,
    })
    typesetter.warnOfMissingLetters()
    return bytes
  }
}
