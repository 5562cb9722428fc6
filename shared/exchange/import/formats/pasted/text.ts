import type { TextPart } from '@shared/world/prose'
import { AMBIGUOUS_SYSTEMS, findSystem, BUILT_IN_SYSTEMS } from '@shared/systems'
import {
  attempt,
  CellError,
  eachWithProgress,
  emptyBatch,
  notice,
  type Batch,
  type ReadOptions,
} from '../../batch'
import { withCustom, type FilledCell } from '../../cells'
import { markSecrets } from '../../plan/secret-parts'
import { findImportedKind, SpiritReader } from '../../spirits'
import { PastedBlock } from './block'
import { readExportedStatblocks } from './exported'
import { exportedStatblocks } from './exported-text'
import { FOREIGN_LABELS } from './labels'
import { isAnchor, statblockLines, type StatblockLine } from './lines'
import { withSecretsAsProse } from './secrets'
import { splitBlocks } from './splitting'

const SAMPLE_LENGTH = 20_000
const FEWEST_STAT_LINES = 3
const NO_SYSTEM =
  'No rule system here knows these figures, so the spirit has no sheet. Its words are all kept.'

/** Undefined when it may be any of the systems that share its key stat, and null when the figures are another game's. */
function systemOf({ cells, titles }: PastedBlock, lines: StatblockLine[]): string | null | undefined {
  const keys = new Set([...cells.keys(), ...lines.flatMap(({ labels }) => labels.map(({ key }) => key))])
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.has(key))
  const evident = BUILT_IN_SYSTEMS.find(({ importing }) =>
    importing.pasted?.recognises(has, titles.slice(1).join()),
  )
  if (evident) return evident.id
  const isForeign =
    has(...FOREIGN_LABELS.map(([key]) => key)) ||
    BUILT_IN_SYSTEMS.some(({ importing }) => importing.pasted?.isForeign?.(has))
  return !isForeign && AMBIGUOUS_SYSTEMS.some(({ importing }) => has(importing.keyStat.key))
    ? undefined
    : null
}

function readBlock(lines: StatblockLine[], batch: Batch, reader: SpiritReader, options: ReadOptions): void {
  const row = lines.find(({ text }) => text !== '')?.number ?? null
  const figures = new PastedBlock(lines, true)
  const evident = systemOf(figures, lines)
  const system = findSystem(
    options.rules,
    evident === undefined ? (options.system ?? AMBIGUOUS_SYSTEMS[0]?.id ?? null) : evident,
  )
  const block = system ? figures : new PastedBlock(lines, false)
  batch.guessedSystem ||= evident === undefined
  if (!system) batch.problems.push(notice(NO_SYSTEM, row))
  const titles = [...block.titles]
  if (!block.cells.has('name')) {
    if (titles.length === 0) batch.problems.push(notice('The statblock has no name above it.', row))
    block.set('name', titles.shift() ?? 'Unnamed spirit')
  }
  const kind = findImportedKind(system, titles[0]?.split(/[,·(]/)[0] ?? '', options.rules)?.id
  if (kind && block.set('type', kind) && !/[,(]/.test(titles[0] ?? '')) titles.shift()
  if (system) block.set('system', system.id)

  const keys = system?.importing.pasted?.keys
  const cells = [...block.cells.values()].map((cell) => ({
    ...cell,
    target: keys?.[cell.target] ?? cell.target,
  }))
  const unread: FilledCell[] = []
  // A figure that the system refuses is kept as a note, like anything else that is not understood.
  for (;;) {
    const problems: Batch['problems'] = []
    try {
      const { spirit, rest } = reader.read({
        row,
        cells: cells.filter((cell) => !unread.includes(cell)),
        problems,
      })
      const spare = unread.map(({ header, target, text }) => ({
        text: `${header}: ${text}\n`,
        secret: block.hiddenKeys.includes(target ?? ''),
      }))
      const prose = (texts: string[]): TextPart => ({
        text: texts.map((text) => `${text}\n`).join(''),
        secret: false,
      })
      const notes = markSecrets([prose(titles), ...spare, prose(block.notes)])
        .replace(/\n{3,}/g, '\n\n')
        .trim()
      const values = { ...spirit.values, ...(notes && { notes }) }
      batch.spirits.push(withCustom<'spirits'>({ ...spirit, values }, [...rest, ...block.custom]))
      batch.problems.push(...problems)
      return
    } catch (error) {
      const cell =
        error instanceof CellError &&
        cells.find((each) => each.header === error.column && !unread.includes(each))
      if (!cell || cell.target === 'name') throw error
      batch.problems.push(notice(`${error.message} It is kept in the notes.`, row, cell.header))
      unread.push(cell)
    }
  }
}

const BORROWED = BUILT_IN_SYSTEMS.flatMap(({ importing }) => importing.pasted?.borrowed ?? [])
const hasBorrowedStat = ({ labels }: StatblockLine): boolean =>
  labels.some(({ key }) => BORROWED.includes(key))

export const looksLikeStatblocks = (text: string): boolean =>
  statblockLines(text.slice(0, SAMPLE_LENGTH)).some((line) => isAnchor(line) || hasBorrowedStat(line)) ||
  exportedStatblocks(text).length > 0

/** Whether a page is a bestiary, and not a note that has a statblock in it: stats are a good part of its lines. */
export function isMostlyStatblocks(text: string): boolean {
  if (exportedStatblocks(text).length > 0) return true
  const lines = statblockLines(text.slice(0, SAMPLE_LENGTH)).filter((line) => line.text !== '')
  const stats = lines.filter(({ labels }) => labels.length > 0)
  return stats.length >= FEWEST_STAT_LINES && stats.length * 3 >= lines.length && stats.some(isAnchor)
}

/** Statblocks as books print them. Those of a game that we do not know become spirits with no sheet. */
export function readStatblockText(text: string, options: ReadOptions): Batch {
  const exported = exportedStatblocks(text)
  if (exported.length > 0) return readExportedStatblocks(exported, options)
  const batch = emptyBatch('Statblock text', 'line')
  const pasted = withSecretsAsProse(statblockLines(text))
  const blocks = splitBlocks(pasted, pasted.some(isAnchor) ? isAnchor : hasBorrowedStat)
  const reader = new SpiritReader(options)
  eachWithProgress(blocks, options.onProgress, (lines) =>
    attempt(batch.problems, lines[0]?.number ?? null, () => readBlock(lines, batch, reader, options)),
  )
  return batch
}
