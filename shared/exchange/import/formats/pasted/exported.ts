import { memoize, partition } from 'es-toolkit'
import type { RuleSystem } from '@shared/rules'
import { attempt, eachWithProgress, emptyBatch, type Batch, type ReadOptions } from '../../batch'
import { CUSTOM, knownCells, withCustom, type FilledCell } from '../../cells'
import { SpiritReader } from '../../spirits'
import { SheetFinder } from './exported-sheet'
import { WRITTEN_SECTIONS, type PrintedItem, type PrintedStatblock } from './exported-text'

const IDENTITY_ROWS = new Map([
  ['Destroyed', 'destroyed'],
  ['Haunt', 'location'],
  ['Attitude', 'attitude'],
  ['Tags', 'tags'],
])

/** What has no column is a custom field, which players never see. */
const cellOf = ({ section, name, text }: PrintedItem): FilledCell => ({
  header: (text && name) || section,
  target: (section ? WRITTEN_SECTIONS.get(section)?.[name] : IDENTITY_ROWS.get(name)) ?? CUSTOM,
  text: (text || name).trim(),
})

/** Statblocks as Veilkeeper's own text and Markdown exports print them. */
export function readExportedStatblocks(statblocks: PrintedStatblock[], options: ReadOptions): Batch {
  const batch = emptyBatch('Statblock text', 'line')
  const reader = new SpiritReader(options)
  const finderFor = memoize((system: RuleSystem) => new SheetFinder(system, options.rules))
  eachWithProgress(statblocks, options.onProgress, ({ line, title, subtitle, system, items }) =>
    attempt(batch.problems, line, () => {
      const [written, others] = partition(items, ({ section }) => WRITTEN_SECTIONS.has(section))
      const found = system
        ? finderFor(system).find(subtitle, others)
        : { cells: knownCells({ type: subtitle }), rest: others }
      const cells = [
        ...knownCells({ name: title, system: system?.id }),
        ...found.cells,
        ...[...found.rest, ...written].map(cellOf),
      ]
      const { spirit, rest } = reader.read({ row: line, cells, problems: batch.problems })
      batch.spirits.push(withCustom(spirit, rest))
    }),
  )
  return batch
}
