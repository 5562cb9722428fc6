import type { Content, Flow, PageFacts, Size } from './layout/content'
import { cleanLine } from '../../clean-text'
import { editionName, INK, type ExportRequest, type IllustratedStatblock } from '../format'
import { shortened } from '@shared/base/text'
import { PAPER_SIZES, Typesetter } from './typesetter'
import { hairline, filledPolygon, statblockContent, type TextBox } from './statblock'

const MARGIN = 48
const FOOT = 60
const GUTTER = 22
const TEXT_SIZE = 9
/** The most of a column that is left empty to keep a statblock whole. */
const LARGEST_HOLE = 450

export const anchorOf = (index: number): string => `statblock-${index}`

/** Pages with two columns and a running foot, as the bestiary and the prep packet share. */
export class Book {
  /** The width of the page. */
  readonly page: TextBox
  readonly column: TextBox
  private readonly paper: Size

  constructor(private readonly request: ExportRequest) {
    this.paper = PAPER_SIZES[request.paper ?? 'a4']
    this.page = { typesetter: new Typesetter(request), width: this.paper.width - 2 * MARGIN, size: TEXT_SIZE }
    this.column = { ...this.page, width: (this.page.width - GUTTER) / 2 }
  }

  masthead(title: string, subtitle: string): Content {
    const { width } = this.page
    const middle = width / 2
    const ornament = [
      filledPolygon([0, 4], [middle - 9, 3.2], [middle - 9, 4.8]),
      filledPolygon([middle, 0], [middle + 4, 4], [middle, 8], [middle - 4, 4]),
      filledPolygon([width, 4], [middle + 9, 3.2], [middle + 9, 4.8]),
    ]
    return {
      stack: [
        {
          text: title,
          fontSize: 28,
          lineHeight: 1.05,
          bold: true,
          color: INK.rubric,
          alignment: 'center',
        },
        {
          text: `${subtitle} · ${editionName(this.request)}`,
          fontSize: 11,
          italics: true,
          color: INK.muted,
          alignment: 'center',
          margin: [0, 3, 0, 6],
        },
        { shapes: ornament, size: { width, height: 8 } },
      ],
      marginBottom: 14,
    }
  }

  /** Text that runs down one column, then the other, then on to the next page. */
  flowing(flow: Content[]): Flow {
    return { flow, columnCount: 2, columnGap: GUTTER }
  }

  sideBySide(left: Content[], right: Content[]): Content {
    const { width } = this.column
    return { columnGap: GUTTER, columns: [left, right].map((stack) => ({ width, stack })) }
  }

  /** Names on the left and figures on the right, a line to each. */
  listing(lines: [name: Content, figure: Content][], figureWidth: number): Content[] {
    const nameWidth = this.column.width - figureWidth
    return lines.map(([name, figure]) => ({
      marginTop: 1.5,
      columns: [
        { width: nameWidth, stack: [name] },
        { width: figureWidth, stack: [figure], alignment: 'right' },
      ],
    }))
  }

  /** All but the longest are kept whole, so that nobody turns a page in the middle of a fight. */
  statblocks(statblocks: IllustratedStatblock[]): Content[] {
    return statblocks.map((statblock, index) => ({
      stack: statblockContent(this.column, statblock, anchorOf(index)),
      unbreakable: LARGEST_HOLE,
      marginBottom: 18,
    }))
  }

  print(title: string, content: (Content | Flow)[]): Promise<Uint8Array> {
    const { typesetter, width, size } = this.page
    const edition = editionName(this.request)
    const footer = ({ number }: PageFacts): Content => ({
      marginTop: 16,
      smallCapitals: true,
      color: INK.muted,
      fontSize: 8.5,
      stack: [
        hairline(width),
        {
          marginTop: 4,
          columns: [
            { width: width / 2 - 20, text: shortened(cleanLine(title), 40), alignment: 'left' },
            { width: 40, text: String(number), alignment: 'center', bold: true, color: INK.rubric },
            { width: width / 2 - 20, text: edition, alignment: 'right' },
          ],
        },
      ],
    })
    return typesetter.print(`${title} (${edition})`, [
      {
        size: this.paper,
        margin: [MARGIN, MARGIN, MARGIN, FOOT],
        style: { fontSize: size },
        content,
        footer,
      },
    ])
  }
}
