import { clamp, sum } from 'es-toolkit'
import type { Content, Shape, Size, Span } from './layout/content'
import { textOfRuns, type PicturePiece, type Run } from '@shared/world/prose/markdown'
import type { StatRow, StatSection } from '@shared/rules'
import { statblockByline, INK, isShortRow, type IllustratedStatblock } from '../format'
import { entryLeadIn, paragraphsOf, SECRET_PICTURE, type Paragraph } from '../prose'
import type { Typesetter } from './typesetter'

/** Where a statblock is being set: the width of its column, and the size of its text. */
export interface TextBox {
  typesetter: Typesetter
  width: number
  size: number
}

const GAP = 8
/** A longer entry may break across columns, or it would leave a hole above it. */
const UNBROKEN_LETTERS = 330
const [MOST_COLUMNS, CELL_GAP] = [6, 5]
const DEEPEST_INDENT = 4

export const filledPolygon = (...corners: [x: number, y: number][]): Shape => ({
  path: `M${corners.join('L')}Z`,
  fill: INK.rubric,
})

/** The tapering rule of a printed bestiary. */
const taper = (width: number): Content => ({
  shapes: [filledPolygon([0, 0], [width, 0.9], [0, 1.8])],
  size: { width, height: 1.8 },
  margin: [0, 4, 0, 4],
})

export const hairline = (width: number, stroke = INK.rule): Content => ({
  shapes: [{ path: `M0 0H${width}`, stroke, lineWidth: 0.5 }],
  size: { width, height: 0 },
})

export const headingOf = ({ width, size }: TextBox, text: string, color = INK.rubric): Content => ({
  stack: [{ text, smallCapitals: true, bold: true, color, fontSize: size * 1.12 }, hairline(width, color)],
  margin: [0, size * 0.65, 0, 1],
  keepWithNext: true,
})

function titleOf(
  { typesetter, width, size }: TextBox,
  statblock: IllustratedStatblock,
  id?: string,
): Content {
  const title: Content = {
    text: statblock.title,
    bold: true,
    color: INK.rubric,
    fontSize: size * 1.7,
    lineHeight: 1.05,
    id,
    bookmark: { title: statblock.title },
  }
  const stack = [title, { text: statblockByline(statblock), italics: true, color: INK.muted }]
  if (!statblock.portrait || !typesetter.canPrint(statblock.portrait)) return { stack }
  const side = size * 6
  return {
    columnGap: GAP,
    columns: [
      { width: width - side - GAP, stack },
      { width: side, picture: statblock.portrait, fit: { width: side, height: side }, crop: true },
    ],
  }
}

const characteristicsOf = ({ size }: TextBox, figures: StatRow[]): Content => ({
  columns: figures.map(({ label, value }) => ({
    stack: [
      { text: label, bold: true, color: INK.rubric, fontSize: size * 0.82, marginTop: 2.5 },
      { text: value, fontSize: size * 1.15, marginBottom: 2 },
    ],
  })),
  fill: INK.tint,
  alignment: 'center',
  marginBottom: 3,
})

/** Short rows are set two to a line. A long one hangs from its label. */
function rowsOf({ width, size }: TextBox, rows: StatRow[]): Content[] {
  const line = ({ label, value }: StatRow): Content => ({
    text: [{ text: `${label} `, bold: true, color: INK.rubric }, value],
    hanging: size,
  })
  const lines: Content[] = []
  for (let index = 0; index < rows.length; index++) {
    const pair = rows.slice(index, index + 2)
    if (pair.length === 2 && pair.every(isShortRow)) {
      const columns = pair.map((row) => ({ width: width / 2, stack: [line(row)] }))
      lines.push({ columns })
      index++
    } else lines.push(line(rows[index] as StatRow))
  }
  return lines
}

export const roomForPicture = ({ width }: TextBox): Size => ({ width, height: width })

function pictureOf(box: TextBox, picture: PicturePiece): Content {
  const label = picture.secret ? [{ text: SECRET_PICTURE, color: INK.secret, marginTop: 2 }] : []
  return { stack: [...label, box.typesetter.embedded(picture, roomForPicture(box))], unbreakable: true }
}

export const wordsOf = (runs: Run[]): Span[] =>
  runs.map(({ text, bold, italics, highlighted, secret }) => ({
    text,
    bold,
    italics,
    ...(highlighted && { highlight: INK.highlight }),
    ...(secret && { color: INK.secret }),
  }))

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
    stack: [{ text: wordsOf(runs) }, ...pictures.map((each) => pictureOf({ ...box, width }, each))],
  }))
  return { stack: [{ columns, columnGap: CELL_GAP, margin: [0, 1.5, 0, 1.5] }, hairline(box.width)] }
}

/** A heading stays with its first paragraph, unless that is very long. */
export function sectionOf(box: TextBox, { title, entries, secret }: StatSection): Content[] {
  const { size } = box
  const color = secret ? INK.secret : INK.text
  const paragraphs = entries.flatMap((entry) =>
    paragraphsOf(entry).map((paragraph, index) => ({
      lead: index === 0 && entry.name ? `${entryLeadIn(entry)} ` : '',
      ...paragraph,
    })),
  )
  return paragraphs.flatMap(({ lead, ...paragraph }, index) => {
    const heading = index ? [] : [headingOf(box, title, secret ? INK.secret : INK.rubric)]
    const row = lead ? undefined : rowOf(box, paragraph)
    if (row) return { stack: [...heading, row], color, unbreakable: true }
    const { runs, pictures, depth = 0 } = paragraph
    const text = [{ text: lead, bold: true }, ...wordsOf(runs)]
    const marginLeft = size * clamp(depth - 1, 0, DEEPEST_INDENT)
    const words = lead || textOfRuns(runs) ? [{ text, color, marginTop: size * 0.25, marginLeft }] : []
    const drawn = pictures.map((picture) => pictureOf(box, picture))
    const opening = words.length > 0 ? words : drawn.splice(0, 1)
    const unbreakable = textOfRuns(runs).length <= UNBROKEN_LETTERS * (index ? 1 : 3)
    return [{ stack: [...heading, ...opening], unbreakable }, ...drawn]
  })
}

/** A statblock as pieces that flow from column to column. `id` lets a table of contents refer to it. */
export function statblockContent(box: TextBox, statblock: IllustratedStatblock, id?: string): Content[] {
  const { characteristics, sections } = statblock
  const rows = rowsOf(box, statblock.rows)
  const opening = [
    titleOf(box, statblock, id),
    taper(box.width),
    ...(characteristics.length > 0 ? [characteristicsOf(box, characteristics)] : []),
    ...rows.splice(0, 3),
  ]
  return [
    { stack: opening, unbreakable: true },
    ...rows,
    ...sections.flatMap((section) => sectionOf(box, section)),
  ]
}
