import { spacesAround, splitAtSecrets, unlabelled } from '@shared/world/prose'
import {
  blocksOf,
  textOfRuns,
  withShares,
  type Block,
  type PicturePiece,
  type Run,
} from '@shared/world/prose/markdown'
import type { StatEntry } from '@shared/rules'

/** What stands between lines, and between the cells of a row that is set as a line. */
const SEPARATORS = ['\n', ' · ']

/** Each stretch of secret words says that it is one, since a tint may not survive printing or copying. */
function withSecretsLabelled(runs: Run[]): Run[] {
  const worded = runs.map((run, at) =>
    SEPARATORS.includes(run.text) ? { ...run, secret: runs[at - 1]?.secret && runs[at + 1]?.secret } : run,
  )
  return worded.flatMap((run, at) => {
    if (!run.secret) return run
    const [opens, closes] = [!worded[at - 1]?.secret, !worded[at + 1]?.secret]
    const text = opens ? unlabelled(run.text) : run.text
    const [before, after] = spacesAround(run.text, worded[at - 1]?.text, worded[at + 1]?.text)
    return [
      ...(opens ? [{ text: `${before}(Secret: `, secret: true }] : []),
      { ...run, text: closes ? text.trimEnd() : text },
      ...(closes ? [{ text: `)${after}`, secret: true }] : []),
    ]
  })
}

const plainParagraphs = (text: string): Run[][] =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) =>
      splitAtSecrets(paragraph).flatMap(({ text, secret }) =>
        text ? { text, ...(secret && { secret }) } : [],
      ),
    )

/** Its pictures are set after its words. */
export interface Paragraph {
  runs: Run[]
  pictures: PicturePiece[]
  /** How many lists it is inside. */
  depth?: number
  /** The same words in columns, if it is a row. The rows of one table have the very same list of shares. */
  row?: { cells: Paragraph[]; shares: number[] }
  /** If it is a table's header, how many of the next paragraphs are that table's rows. */
  rowsUnder?: number
  isTitle?: boolean
}

function unlabelledParagraph(runs: Run[], marker = ''): Paragraph {
  const words = runs.filter(({ picture }) => !picture)
  const pictures = runs.flatMap(({ picture }) => picture ?? [])
  if (pictures.length > 0 && !textOfRuns(words).trim()) return { runs: [], pictures }
  return { runs: marker ? [{ text: marker }, ...words] : words, pictures }
}

export function paragraphOf(runs: Run[], marker = ''): Paragraph {
  const paragraph = unlabelledParagraph(runs, marker)
  return { ...paragraph, runs: withSecretsLabelled(paragraph.runs) }
}

const isAllSecret = (runs: Run[]): boolean => runs.every(({ text, secret }) => secret || !text.trim())

/** The cells of each column that is secret from top to bottom, for which its header's label is enough. */
const cellsUnderSecretHeaders = (blocks: Block[]): Run[][] =>
  blocks.flatMap(({ cells: headers = [], rowsUnder = 0 }, at) =>
    headers.flatMap((header, column) => {
      const under = blocks.slice(at + 1, at + 1 + rowsUnder).map(({ cells }) => cells?.[column] ?? [])
      return textOfRuns(header).trim() && [header, ...under].every(isAllSecret) ? under : []
    }),
  )

/** A secret callout's or section's title, which says no more than the label on each of its paragraphs. */
const isBareLabel = ({ runs, cells }: Block): boolean =>
  !cells && runs.every(({ secret, bold }) => secret && bold) && /^secrets?$/i.test(textOfRuns(runs).trim())

function markdownParagraphs(blocks: Block[], kept: (runs: Run[]) => Run[]): Paragraph[] {
  const headed = new Set(cellsUnderSecretHeaders(blocks))
  const cellOf = (runs: Run[]): Paragraph =>
    (headed.has(runs) ? unlabelledParagraph : paragraphOf)(kept(runs))
  return withShares(blocks.filter((block) => !isBareLabel(block))).map(
    ({ marker, depth, runs, cells, shares, rowsUnder, isTitle }) => ({
      ...paragraphOf(kept(runs), marker),
      depth,
      rowsUnder,
      isTitle,
      row: cells && shares && { cells: cells.map(cellOf), shares },
    }),
  )
}

function paragraphsWith({ text, markdown, embedded }: StatEntry, kept: (runs: Run[]) => Run[]): Paragraph[] {
  const paragraphs =
    markdown === undefined
      ? plainParagraphs(text).map((runs) => paragraphOf(runs))
      : markdownParagraphs(
          blocksOf(markdown, undefined, (link) => embedded?.[link]),
          kept,
        )
  return paragraphs.length > 0 ? paragraphs : [paragraphOf([])]
}

/** An entry's text in paragraphs, of which there is always one. The GM's Markdown keeps its emphasis and lists. */
export const paragraphsOf = (entry: StatEntry): Paragraph[] => paragraphsWith(entry, (runs) => runs)

/** Tags that end a line only file it. One that a sentence goes on from is a word of that sentence. */
function withoutTags(runs: Run[]): Run[] {
  let endsLine = true
  const backwards = runs.toReversed().flatMap((run) => {
    if (run.isTag) return endsLine ? [] : { ...run, text: run.text.slice(1) }
    endsLine = /^ *\n/.test(run.text) || (endsLine && !run.text.trim())
    return run
  })
  return backwards.reverse()
}

const forPaper = (runs: Run[]): Run[] => withoutTags(runs.filter(({ isPlugInCode }) => !isPlugInCode))

/** The same for paper, where tags and plug-ins' code are of no use. */
export const printedParagraphsOf = (entry: StatEntry): Paragraph[] => paragraphsWith(entry, forPaper)

export const printedBlocks = (blocks: Block[]): Paragraph[] => markdownParagraphs(blocks, forPaper)

/** An entry's paragraphs for a format that has no pictures. */
function proseOf(entry: StatEntry): Run[][] {
  const worded = paragraphsOf(entry).flatMap(({ runs }) => (runs.length > 0 ? [runs] : []))
  return worded.length > 0 ? worded : [[]]
}

export const SECRET_PICTURE = '(Secret picture)'

/** The same without emphasis, and with a blank line between paragraphs. */
export const plainProseOf = (entry: StatEntry): string => proseOf(entry).map(textOfRuns).join('\n\n')

/** The name that opens an entry, with a full stop if text follows. */
export const entryLeadIn = ({ name, text }: StatEntry): string =>
  name && text && !/[.!?:]$/.test(name) ? `${name}.` : name
