import { clamp, sum } from 'es-toolkit'
import type { StatSection } from '@shared/rules'
import { textOfRuns, type PicturePiece, type Run } from '@shared/world/prose/markdown'
import { INK } from '../format'
import { entryLeadIn, printedParagraphsOf, SECRET_PICTURE, type Paragraph } from '../prose'
import type { Content, Size, Span } from './layout/content'
import { hairline } from './ornaments'
import type { Typesetter } from './typesetter'

/** Where text is being set: the width of its column, and its size. */
export interface TextBox {
  typesetter: Typesetter
  width: number
  size: number
  /** The id of the entry to which a link leads, if this document has one. */
  anchorOf?: (link: string) => string | undefined
}

/** A longer entry may break across columns, or it would leave a hole above it. */
const UNBROKEN_LETTERS = 330
const [MOST_COLUMNS, CELL_GAP] = [6, 5]
const DEEPEST_INDENT = 4

export const headingOf = ({ width, size }: TextBox, text: string, color = INK.rubric): Content => ({
  stack: [{ text, smallCapitals: true, bold: true, color, fontSize: size * 1.12 }, hairline(width, color)],
  alignment: 'left',
  margin: [0, size * 0.65, 0, 1],
  keepWithNext: true,
})

/** Says whose words or figures these are, in a column that their heading is not in. */
export const continued = (name: string): Content => ({
  text: [{ text: name, bold: true, color: INK.rubric }, ', continued'],
  alignment: 'left',
  italics: true,
  color: INK.muted,
  padding: [0, 0, 0, 2],
})

export const pageReference = (pageOf: string): Span => ({
  text: [' (p.\u00a0', { pageOf }, ')'],
  bold: false,
  color: INK.muted,
})

export const roomForPicture = ({ width }: TextBox): Size => ({ width, height: width })

export function pictureOf(box: TextBox, picture: PicturePiece): Content {
  const label = picture.secret ? [{ text: SECRET_PICTURE, color: INK.secret, marginTop: 2 }] : []
  return { stack: [...label, box.typesetter.embedded(picture, roomForPicture(box))], unbreakable: true }
}

export const wordsOf = (runs: Run[], { anchorOf }: TextBox): Span[] =>
  runs
    .filter(({ isStrikeMark }) => !isStrikeMark)
    .map(({ text, bold, italics, struck, highlighted, secret, link }) => {
      const linkTo = link && anchorOf?.(link)
      return {
        text: linkTo ? [text, pageReference(linkTo)] : text,
        linkTo,
        bold,
        italics,
        struck,
        ...(highlighted && { highlight: INK.highlight }),
        ...(secret && { color: INK.secret }),
      }
    })

/** A row in columns over a rule, unless they would be too narrow to read or too tall to keep whole. */
function rowOf(box: TextBox, { row }: Paragraph): Content | undefined {
  if (!row || row.cells.length > MOST_COLUMNS) return undefined
  const { cells, shares } = row
  const unit = (box.width - CELL_GAP * (cells.length - 1)) / sum(shares)
  const set = cells.map((cell, column) => ({ ...cell, width: unit * (shares[column] as number) }))
  const fits = ({ runs, pictures, width }: (typeof set)[number]): boolean =>
    pictures.length <= 1 && textOfRuns(runs).length <= (2 * UNBROKEN_LETTERS * width) / box.width
  if (!set.every(fits)) return undefined
  const columns = set.map(({ runs, pictures, width }) => ({
    width,
    stack: [{ text: wordsOf(runs, box) }, ...pictures.map((each) => pictureOf({ ...box, width }, each))],
  }))
  return { stack: [{ columns, columnGap: CELL_GAP, margin: [0, 1.5, 0, 1.5] }, hairline(box.width)] }
}

type LedParagraph = Paragraph & { lead?: string }

/** A heading stays with its paragraph, unless that is very long. */
function setParagraph(
  box: TextBox,
  { lead = '', ...paragraph }: LedParagraph,
  color: string,
  heading?: Content,
): Content[] {
  const above = heading ? [heading] : []
  const row = lead ? undefined : rowOf(box, paragraph)
  if (row) return [{ stack: [...above, row], color, unbreakable: true }]
  const { runs, pictures, depth = 0 } = paragraph
  const text = [{ text: lead, bold: true }, ...wordsOf(runs, box)]
  const marginLeft = box.size * clamp(depth - 1, 0, DEEPEST_INDENT)
  const words = lead || textOfRuns(runs) ? [{ text, color, marginTop: box.size * 0.25, marginLeft }] : []
  const drawn = pictures.map((picture) => pictureOf(box, picture))
  const opening = words.length > 0 ? words : drawn.splice(0, 1)
  const unbreakable = textOfRuns(runs).length <= UNBROKEN_LETTERS * (heading ? 3 : 1)
  return [{ stack: [...above, ...opening], unbreakable }, ...drawn]
}

/** A table's header opens each column that the table runs into. */
export function setParagraphs(
  box: TextBox,
  paragraphs: LedParagraph[],
  color = INK.text,
  heading: Content = [],
): Content[] {
  const content: Content[] = []
  for (let index = 0; index < paragraphs.length; index++) {
    const paragraph = paragraphs[index] as LedParagraph
    const set = setParagraph(box, paragraph, color, index === 0 ? heading : undefined)
    const rows = paragraphs.slice(index + 1, index + 1 + (paragraph.rowsUnder ?? 0))
    if (paragraph.isTitle && index < paragraphs.length - 1) content.push({ stack: set, keepWithNext: true })
    else if (rows.length === 0) content.push(...set)
    else
      content.push(
        { stack: set, keepWithNext: true },
        {
          stack: rows.flatMap((row) => setParagraph(box, row, color)),
          runningHead: setParagraph(box, { ...paragraph, lead: '' }, color),
        },
      )
    index += rows.length
  }
  return content
}

/** A section with no title has no heading. */
export function sectionOf(box: TextBox, { title, entries, secret }: StatSection): Content[] {
  const heading = title ? headingOf(box, title, secret ? INK.secret : INK.rubric) : []
  const paragraphs = entries.flatMap((entry) =>
    printedParagraphsOf(entry).map((paragraph, index) => ({
      lead: index === 0 && entry.name ? `${entryLeadIn(entry)} ` : '',
      ...paragraph,
    })),
  )
  return setParagraphs(box, paragraphs, secret ? INK.secret : INK.text, heading)
}
