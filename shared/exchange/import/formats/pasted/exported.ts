import { memoize, partition } from 'es-toolkit'
import type { BeingTable } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { attempt, eachWithProgress, emptyBatch, type Batch, type ReadOptions } from '../../batch'
import { CUSTOM, knownCells, type FilledCell } from '../../cells'
import { BeingReader } from '../../beings'
import { SheetFinder } from './exported-sheet'
import {
  IDENTITY_ROWS,
  isRoleRow,
  WRITTEN_SECTIONS,
  type PrintedItem,
  type PrintedStatblock,
} from './exported-text'

const customCell = ({ section, name, text }: PrintedItem): FilledCell => ({
  header: (text && name) || section,
  target: CUSTOM,
  text: (text || name).trim(),
})

/** What has no column is a custom field, which players never see. */
export function cellOf(table: BeingTable, item: PrintedItem): FilledCell {
  const { section, name } = item
  const column = section ? WRITTEN_SECTIONS.get(section)?.[name] : IDENTITY_ROWS[table].get(name)
  return { ...customCell(item), target: column ?? CUSTOM }
}

/** Statblocks as Veilkeeper's own text and Markdown exports print them. */
export function readExportedStatblocks(statblocks: PrintedStatblock[], options: ReadOptions): Batch {
  const batch = emptyBatch('Statblock text', 'line')
  const readersOf = memoize((table: BeingTable) => ({
    reader: new BeingReader({ ...options, table }),
    finderFor: memoize((system: RuleSystem) => new SheetFinder(system, table, options.rules)),
  }))
  eachWithProgress(statblocks, options.onProgress, ({ line, title, subtitle, system, items }) =>
    attempt(batch.problems, line, () => {
      const role = items.find(isRoleRow)
      const table = role || options.as === 'mortals' ? 'mortals' : 'spirits'
      const { reader, finderFor } = readersOf(table)
      const [written, others] = partition(
        items.filter((item) => item !== role),
        ({ section }) => WRITTEN_SECTIONS.has(section),
      )
      // A coded system's rows all come before the being's own, so a custom field after those is never the sheet's.
      const firstOwn = items.findIndex(
        (item) => item === role || (!item.section && IDENTITY_ROWS[table].has(item.name)),
      )
      const own = new Set(firstOwn < 0 || system?.definition ? [] : items.slice(firstOwn))
      const [ownRows, ofSheet] = partition(others, (item) => !item.section && own.has(item))
      const found = system
        ? finderFor(system).find(subtitle, ofSheet, IDENTITY_ROWS[table])
        : { cells: role ? [] : knownCells({ type: subtitle }), rest: ofSheet }
      const cells = [
        ...knownCells({ name: title, system: system?.id, role: role?.text }),
        ...found.cells,
        ...[...found.rest, ...ownRows, ...written].map((item) => cellOf(table, item)),
      ]
      const { being, rest } = reader.read({ row: line, cells, problems: batch.problems })
      reader.addTo(batch, being, rest)
    }),
  )
  return batch
}
