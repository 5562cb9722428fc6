import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import type { Creature, CreatureFormat, RuleSystem } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { cleanLine, cleanParagraph, squash } from '../../clean-text'
import { attempt, emptyBatch, type Batch, type Incoming, type ReadOptions } from '../batch'
import { knownCells, type FilledCell, type SourceRow } from '../cells'
import { htmlToText } from '../html'
import { SheetReader } from '../sheets'
import { BeingReader } from '../beings'
import { jsonImporter } from './json'

type Master = Incoming<'spirits' | 'mortals'>

const cellsOf = (entries: [string, unknown][]): FilledCell[] =>
  knownCells(Object.fromEntries(entries)).map((cell) => ({ ...cell, target: squash(cell.target) }))

const notesOf = (creature: Creature, unused: FilledCell[]): string =>
  cleanParagraph(creature.notes(unused.map(({ header, text }) => `${header} ${text}`)))

function readCreatures(
  system: RuleSystem,
  format: CreatureFormat,
  json: unknown,
  options: ReadOptions,
): Batch {
  const batch = emptyBatch(format.name, 'entry')
  const spirits = new BeingReader(options)
  const mortals = new SheetReader(system.mortal, options.rules)

  function addSpirit(creature: Creature, source: SourceRow, boundTo?: Master): Master {
    const skills = cellsOf(creature.skills)
    const known = knownCells({ name: creature.name, system: system.id, ...creature.values })
    const cells = [...known, ...cellsOf(creature.stats), ...skills]
    // Skills that the rules do not work out go on the sheet's own list, which takes a second reading.
    const spare = spirits
      .read({ ...source, cells, problems: [] })
      .rest.filter((cell) => skills.includes(cell))
    const listed = knownCells({
      skills: spare.map(({ header, text }) => ({ name: header, amount: Number(text) })),
    })
    const { being, rest } = spirits.read({
      ...source,
      cells: [...cells.filter((cell) => !spare.includes(cell)), ...listed],
    })
    const notes = notesOf(creature, rest)
    const read = { ...being, values: { ...being.values, ...(notes && { notes }) }, boundTo }
    batch.spirits.push(read)
    return read
  }

  function addMortal(creature: Creature, source: SourceRow): Master {
    const cells = [...cellsOf(creature.stats), ...cellsOf(creature.skills)]
    const { sheet, rest } = mortals.read({ ...source, cells }, {})
    const values = { name: cleanLine(creature.name), notes: notesOf(creature, rest) }
    const mortal = { row: source.row, values: { ...values, sheets: { [system.id]: sheet } } }
    batch.mortals.push(mortal)
    return mortal
  }

  function add(entry: unknown, row: number, master?: Master, depth = 0): void {
    attempt(batch.problems, row, () => {
      if (depth > LIMITS.nesting)
        throw new InputError(`Its spirits are nested more than ${LIMITS.nesting} deep.`)
      const creature = format.read(entry, master !== undefined, { cleanLine, htmlToText })
      const source = { row, problems: batch.problems, cells: [] }
      const being = creature.isSpirit ? addSpirit(creature, source, master) : addMortal(creature, source)
      for (const bound of creature.bound) add(bound, row, being, depth + 1)
    })
  }

  format.entries(json).forEach((entry, index) => add(entry, index + 1))
  return batch
}

/** An importer for each file of creatures that a rule system declares. */
export const creatureImporters = BUILT_IN_SYSTEMS.flatMap((system) =>
  (system.importing.creatureFormats ?? []).map((format) =>
    jsonImporter({
      hints: { Statblocks: format.name },
      recognises: format.recognises,
      read: (json, _title, options) => readCreatures(system, format, json, options),
    }),
  ),
)
