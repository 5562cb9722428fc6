import { maxBy, memoize } from 'es-toolkit'
import type { Sheet, Spirit } from '@shared/campaign'
import { freePick, picks, type Entry, type Rules, type RuleSystem } from '@shared/rules'
import { findSystem, storedKind, SYSTEMS_BY_KEY_STAT, systemsOf } from '@shared/systems'
import { isPlaceholder, quoted, squash } from '../clean-text'
import { rosterColumns } from '../columns/roster'
import { notice, type Incoming, type ReadOptions } from './batch'
import { placeRefOf, readColumns, filledText, type FilledCell, type SourceRow } from './cells'
import { SheetReader } from './sheets'

const bare = (kind: string): string => squash(kind).replace(/(?<=.)spirits?$/, '')

/** A kind in the system's catalogue, however it is punctuated, and with or without the word "spirit". */
export function findImportedKind(
  system: RuleSystem | undefined,
  type: string,
  rules: Rules,
): Entry | undefined {
  const kinds = system?.spirit.kinds
  const wanted = bare(type)
  return (
    kinds?.named(rules, type) ??
    kinds?.entries(rules).find(({ name }) => wanted !== '' && bare(name) === wanted)
  )
}

/** What a kind always has goes on the sheet itself, in a campaign that lacks the kind. */
function withPowers(sheet: Sheet, names: string[] = []): Sheet {
  if (names.length === 0) return sheet
  const powers = [...names.map((name) => freePick(name)), ...picks.parse(sheet.fields.powers)]
  return { ...sheet, fields: { ...sheet.fields, powers } }
}

/** Makes spirits from cells. Tables, pasted text and other tools' files all come through here. */
export class SpiritReader {
  /** Whether some row named no system, and had a key stat that systems share. */
  guessedSystem = false
  readonly #unknownTypes = new Set<string>()
  readonly #sheetReader = memoize((system: RuleSystem) => new SheetReader(system.spirit, this.options.rules))

  constructor(
    /** With `namedOnly`, a spirit that names no system has no sheet, whatever its stats. */
    private readonly options: Pick<ReadOptions, 'rules' | 'system'> & { namedOnly?: boolean },
    /** The columns that the file has, filled or not. */
    private readonly present: ReadonlySet<string> = new Set(),
  ) {}

  /** The spirit, and the cells that have no field. */
  read(source: SourceRow): { spirit: Incoming<'spirits'>; rest: FilledCell[] } {
    const { rules } = this.options
    const { values, fields, rest: stats } = readColumns(source, rosterColumns(rules))
    const system = findSystem(rules, filledText(values.system) ?? this.#impliedSystem(stats))
    // With both columns, `type` is the sheet's kind and `kind` the spirit's own. Either alone is both.
    const apart = this.present.has('type') && this.present.has('kind')
    const type = filledText(values.type) ?? (apart ? undefined : filledText(values.kind))
    const entry = type === undefined ? undefined : findImportedKind(system, type, rules)
    if (system && type && !entry) this.#reportUnknown(source, system, type)
    const word = apart ? (filledText(values.kind) ?? (system ? undefined : type)) : (entry?.name ?? type)
    const kind = entry && !entry.homebrew && word === entry.name ? word : word && storedKind(word, rules)
    const sheetKind = entry?.id ?? (type && storedKind(type, rules))
    const overrides = (values.overrides ??
      (this.present.has('overrides') ? {} : undefined)) as Sheet['overrides']
    const read =
      system && this.#sheetReader(system).read({ ...source, cells: stats }, { kind: sheetKind, overrides })
    if (read && !entry) read.sheet = withPowers(read.sheet, values.always_has as string[] | undefined)
    const convertedFrom = filledText(values.converted_from) ?? null
    const own = read && { [system.id]: { ...read.sheet, convertedFrom } }
    // Spread twice, so that the row's own sheet both comes first and wins.
    const sheets = { ...own, ...(values.other_sheets as Spirit['sheets'] | undefined), ...own }
    return {
      spirit: {
        row: source.row,
        id: filledText(values.id),
        values: { ...fields, ...(kind && { kind }), sheets },
        tonight: values.tonight as boolean | undefined,
        place: placeRefOf(values.location, values.location_id),
      },
      rest: read?.rest ?? stats,
    }
  }

  /** Once for each word, since a whole roster may share it. */
  #reportUnknown({ row, problems }: SourceRow, { name, spirit }: RuleSystem, type: string): void {
    const key = `${name}/${bare(type)}`
    if (this.#unknownTypes.has(key)) return
    this.#unknownTypes.add(key)
    const kinds = spirit.kinds.entries(this.options.rules).map((kind) => kind.name)
    const message = `${quoted(type)} is kept as a word, with no rules of its own. The kinds in ${name} are: ${kinds.join(', ')}.`
    problems.push(notice(message, row, 'type'))
  }

  #impliedSystem(cells: FilledCell[]): string | null {
    if (this.options.namedOnly) return null
    const has = (key: string): boolean =>
      cells.some(({ target, text }) => target === key && !isPlaceholder(text))
    const [, systems = []] = [...SYSTEMS_BY_KEY_STAT].find(([key]) => has(key)) ?? []
    const own = this.#ownSystemFor(cells, systems)
    if (own) return own.id
    const isGuess = systems.length > 1
    this.guessedSystem ||= isGuess
    return (isGuess ? this.options.system : undefined) ?? systems[0]?.id ?? null
  }

  /** In a file that has no column for the system: the GM's own that reads more of a row than any of `rivals`. */
  #ownSystemFor(cells: FilledCell[], rivals: RuleSystem[]): RuleSystem | undefined {
    const { rules } = this.options
    if (rules.systems.size === 0 || this.present.has('system')) return undefined
    // Any system has powers.
    const stats = cells.filter(({ target, text }) => target !== 'powers' && !isPlaceholder(text))
    const fit = (system: RuleSystem): number =>
      stats.filter((cell) => this.#sheetReader(system).takes(cell)).length
    const best = maxBy(
      systemsOf(rules).filter(({ id }) => rules.systems.has(id)),
      fit,
    )
    return best && fit(best) > Math.max(0, ...rivals.map(fit)) ? best : undefined
  }
}
