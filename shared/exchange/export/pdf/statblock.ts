import { chunk, sumBy } from 'es-toolkit'
import type { Sigil } from '@shared/base/sigil'
import type { Being } from '@shared/campaign'
import { sigilOf } from '@shared/players/edition'
import { isSpirit, type StatRow } from '@shared/rules'
import { withoutObsidianProperties } from '../../obsidian'
import {
  statblockByline,
  statblockFor,
  INK,
  isShortRow,
  type ExportRequest,
  type IllustratedStatblock,
} from '../format'
import type { Content, Drawing, Picture } from './layout/content'
import { sigilDrawing, taper } from './ornaments'
import { sectionOf, type TextBox } from './text'

const GAP = 8
/** The sides of a portrait and of a sigil, as multiples of the text's size. */
const [PORTRAIT_SIDE, SIGIL_SIDE] = [7, 5]
/** About how wide a letter is, likewise. */
const LETTER_WIDTH = 0.58

export interface PrintedStatblock extends IllustratedStatblock {
  sigil?: Sigil
}

/** Tags and Obsidian's own properties are for the screen, so paper has none. */
export const printedStatblock = (request: ExportRequest, being: Being): PrintedStatblock => ({
  ...statblockFor(request, {
    ...being,
    tags: [],
    custom: withoutObsidianProperties(being.custom),
  }),
  sigil: isSpirit(being) ? sigilOf(being, request.campaign) : undefined,
})

function faceOf(
  { typesetter, size }: TextBox,
  { portrait, sigil }: PrintedStatblock,
): ((Picture | Drawing) & { width: number }) | undefined {
  if (portrait && typesetter.canPrint(portrait)) {
    const width = size * PORTRAIT_SIDE
    return { width, picture: portrait, fit: { width, height: width }, crop: true }
  }
  return sigil && { ...sigilDrawing(sigil, size * SIGIL_SIDE), width: size * SIGIL_SIDE }
}

/** A being's name and kind beside its portrait or sigil, over a rule. `id` lets other pages refer to it. */
export function titleOf(box: TextBox, statblock: PrintedStatblock, id?: string): Content {
  const { title } = statblock
  const stack: Content[] = [
    {
      text: title,
      bold: true,
      color: INK.rubric,
      fontSize: box.size * 1.7,
      lineHeight: 1.05,
      alignment: 'left',
    },
    { text: statblockByline(statblock), italics: true, color: INK.muted, alignment: 'left' },
  ]
  const face = faceOf(box, statblock)
  return {
    stack: [
      face ? { columnGap: GAP, columns: [face, { stack, marginTop: box.size * 0.8 }] } : stack,
      taper(box.width),
    ],
    id,
    bookmark: { title },
    unbreakable: true,
    keepWithNext: true,
  }
}

/** Side by side, or in rows of equal length if one would crowd them. */
function characteristicsOf({ width, size }: TextBox, figures: StatRow[]): Content {
  const letters = sumBy(figures, ({ label, value }) => Math.max(label.length * 0.8, value.length) + 1)
  const lineCount = Math.ceil((letters * size * LETTER_WIDTH) / width)
  return {
    stack: chunk(figures, Math.ceil(figures.length / lineCount)).map((line) => ({
      columns: line.map(({ label, value }) => ({
        stack: [
          { text: label, bold: true, color: INK.rubric, fontSize: size * 0.82, marginTop: 2.5 },
          { text: value, fontSize: size * 1.15, marginBottom: 2 },
        ],
      })),
    })),
    fill: INK.band,
    alignment: 'center',
    marginBottom: 3,
    keepWithNext: true,
  }
}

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

export const figuresOf = (box: TextBox, { characteristics, rows }: PrintedStatblock): Content[] => [
  ...(characteristics.length > 0 ? [characteristicsOf(box, characteristics)] : []),
  ...rowsOf(box, rows),
]

/** A statblock with its figures first, as a card at the table needs it. */
export const statblockContent = (box: TextBox, statblock: PrintedStatblock): Content[] => [
  titleOf(box, statblock),
  ...figuresOf(box, statblock),
  ...statblock.sections.flatMap((section) => sectionOf(box, section)),
]
