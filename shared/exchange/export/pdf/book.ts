import { shortened } from '@shared/base/text'
import type { Being, Id } from '@shared/campaign'
import { endOf } from '@shared/rules'
import { addressOf, namesOf, plainText, readLink, type LinkedTable } from '@shared/world/prose'
import { cleanLine } from '../../clean-text'
import { editionName, INK, type ExportRequest } from '../format'
import type { Content, Flow, PageFacts, Section, Size, Words } from './layout/content'
import { ornament, hairline } from './ornaments'
import { pageReference, type TextBox } from './text'
import { PAPER_SIZES, Typesetter } from './typesetter'

const MARGIN = 48
const FOOT = 60
const GUTTER = 22
const TEXT_SIZE = 9

/** A record that a book can name, and may have an entry for. */
export interface Topic {
  table: LinkedTable
  id: Id
}

export const topicsOf = (table: LinkedTable, records: readonly { id: Id }[]): Topic[] =>
  records.map(({ id }) => ({ table, id }))

/** What follows the name of one who is dead or destroyed, in a list. */
export const endNoteOf = (being?: Being): string => (being?.ended ? ` (${endOf(being)})` : '')

/** Pages with two columns and a running foot, on which each link gives the page that it leads to. */
export class Book {
  /** The width of the page. */
  readonly page: TextBox
  readonly column: TextBox
  readonly paper: Size
  /** Between the margins. */
  readonly height: number
  private readonly anchors: Set<string>

  /** Each of `topics` must be given an entry, whose id is its address. */
  constructor(
    readonly request: ExportRequest,
    topics: Topic[] = [],
  ) {
    const names = namesOf(request.campaign)
    this.anchors = new Set(topics.map(addressOf))
    this.paper = PAPER_SIZES[request.paper ?? 'a4']
    this.height = this.paper.height - MARGIN - FOOT
    this.page = {
      typesetter: new Typesetter(request),
      width: this.paper.width - 2 * MARGIN,
      size: TEXT_SIZE,
      anchorOf: (link) => this.anchorOf(readLink(link, names).target),
    }
    this.column = this.columnOf(2)
  }

  columnOf(count: number): TextBox {
    return { ...this.page, width: (this.page.width - GUTTER * (count - 1)) / count }
  }

  private anchorOf(topic: Topic | null): string | undefined {
    return topic && this.anchors.has(addressOf(topic)) ? addressOf(topic) : undefined
  }

  nameOf({ table, id }: Topic): string {
    const { campaign } = this.request
    return plainText(campaign[table].get(id)?.name ?? '', namesOf(campaign))
  }

  /** A name for a list, which says so if its bearer is dead or destroyed. */
  listedName(topic: Topic): string {
    const { table, id } = topic
    const being =
      table === 'spirits' || table === 'mortals' ? this.request.campaign[table].get(id) : undefined
    return this.nameOf(topic) + endNoteOf(being)
  }

  /** A record's name, with its page if it has one here. Nothing, if this edition lacks the record. */
  mention(table: LinkedTable, id?: Id | null): Words[] {
    if (!id || !this.request.campaign[table].has(id)) return []
    const linkTo = this.anchorOf({ table, id })
    return [{ text: [this.listedName({ table, id }), linkTo ? pageReference(linkTo) : []], linkTo }]
  }

  masthead(title: string, subtitle: string): Content {
    return {
      stack: [
        { text: title, fontSize: 28, lineHeight: 1.05, bold: true, color: INK.rubric },
        {
          text: `${subtitle} · ${editionName(this.request)}`,
          fontSize: 11,
          italics: true,
          color: INK.muted,
          margin: [0, 3, 0, 6],
        },
        ornament(this.page.width),
      ],
      alignment: 'center',
      marginBottom: 14,
    }
  }

  /** Text that runs down each column in turn, and then on to the next page. */
  flowing(flow: Content[], columnCount = 2): Flow {
    return { flow, columnCount, columnGap: GUTTER }
  }

  sideBySide(left: Content[], right: Content[]): Content {
    const { width } = this.column
    return { columnGap: GUTTER, columns: [left, right].map((stack) => ({ width, stack })) }
  }

  /** Names on the left and figures on the right, a line to each. */
  listing(lines: [name: Content, figure: Content][], figureWidth: number): Content[] {
    return lines.map(([name, figure]) => ({
      marginTop: 1.5,
      columns: [
        { stack: [name], alignment: 'left' },
        { width: figureWidth, stack: [figure], alignment: 'right' },
      ],
    }))
  }

  print(title: string, content: (Content | Flow)[], cover?: Section): Promise<Uint8Array> {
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
            { text: shortened(cleanLine(title), 40), alignment: 'left' },
            { width: 40, text: String(number), alignment: 'center', bold: true, color: INK.rubric },
            { text: edition, alignment: 'right' },
          ],
        },
      ],
    })
    return typesetter.print(`${title} (${edition})`, [
      ...(cover ? [cover] : []),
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
