import { upperFirst } from 'es-toolkit'
import type { Calendar } from '@shared/world/calendar'
import type { Campaign, Id, InputOf, PageChoice, Point } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import type { Rules } from '@shared/rules'
import type { LinkedTable } from '@shared/world/prose'
import type { CalendarFile } from './formats/calendars/calendar-file'
import type { Bestiary } from './formats/pasted/inheritance'
import type { OwnVault } from './own-vault/read'
import type { TableKind, TableLayout, TableCorrections } from './tables/layout'
import type { Vault } from './vault/read'

export type ImportedTable = LinkedTable | 'routes'

export type ReadAs = TableKind | 'statblocks' | 'note'

/** A location as a file names it. */
export interface PlaceRef {
  id?: Id
  name?: string
  /** The file says that players do not know it. */
  hidden?: boolean
}

/** A record as a file gives it, before it is matched with the campaign. */
export interface Incoming<T extends ImportedTable = ImportedTable> {
  /** Counted from 1, in the batch's `unit`. */
  row: number | null
  id?: Id
  /** Only what the file says, so that an update keeps the rest. */
  values: Partial<InputOf<T>> & { name: string }
  /** Used when the record is new. */
  initial?: Partial<InputOf<T>>
  /** A location's parent, or a spirit's haunt. */
  place?: PlaceRef
  /** Whether it is pinned for tonight, if the file says. */
  tonight?: boolean
  /** A location's pin on the batch's map. */
  at?: Point
  /** The animist, or greater spirit, that holds this spirit bound. */
  boundTo?: Incoming<'spirits' | 'mortals'>
}

export interface Problem {
  /** Its path in a vault. */
  file?: string
  row: number | null
  column: string | null
  message: string
  /** After an error the row is left out. A notice only says how something was read. */
  severity: 'error' | 'notice'
}

/** "Row 4, column POW" or "Places/Fen.md, shift". Nothing for a problem with the whole import. */
export function placeOfProblem(unit: Batch['unit'], { file, row, column }: Problem): string {
  const parts = [
    file,
    row !== null && `${unit} ${row}`,
    column && `${unit === 'row' ? 'column ' : ''}${column}`,
  ]
  const place = parts.filter(Boolean).join(', ')
  return file ? place : upperFirst(place)
}

/** The system that a statblock was read in, and how surely each recognises it, from 0 to 1. Both go by id. */
export interface Recognition {
  system: string | null
  sureness: Record<string, number>
}

/** A generator's world. Its batch counts in the generator's pixels, with y down, and its ids hold only within it. */
export interface WorldFile {
  seed: string
  size: Point
  /** False if the size is only what its places need. */
  isMeasured: boolean
  /** The kinds of line that it lists in full, even if it has none. An export without land has only some rivers. */
  lineKinds: string[]
}

/** What one file holds. Every reader makes one; `planImport` turns it into a diff. */
export interface Batch {
  /** What the file turned out to be, for the preview: "Azgaar map". */
  format: string
  unit: 'row' | 'feature' | 'entry' | 'line' | 'file'
  map?: Incoming<'maps'>
  locations: Incoming<'locations'>[]
  zones: Incoming<'zones'>[]
  routes: Incoming<'routes'>[]
  spirits: Incoming<'spirits'>[]
  mortals: Incoming<'mortals'>[]
  world?: WorldFile
  notes?: Incoming<'notes'>[]
  vault?: Vault
  /** The part of a vault that our own export made. */
  own?: OwnVault
  /** What a pack holds, in place of any rows. */
  pack?: Campaign
  calendar?: CalendarFile
  /** Original images, by SHA-256. */
  images: Map<string, Uint8Array>
  problems: Problem[]
  /** How the columns were understood, when the file is a table. */
  layout?: TableLayout
  /** Whether some spirit has a key stat that systems share, and nothing to say which is meant. */
  guessedSystem?: boolean
  /** Statblocks that our own export printed, unless it says for players. No name in them is marked as hidden. */
  mayBeGmEdition?: boolean
  /** By the line that it starts at, how each statblock of a text was recognised. */
  recognitions?: Map<number, Recognition>
  /** What else its importer could have read it as. */
  readAs?: ReadAs[]
  /** How its bytes were read, when it is text. */
  encoding?: string
}

export interface ReadOptions extends TableCorrections {
  rules: Rules
  /** The campaign's, whose months and weekdays a condition counts. */
  calendar: Calendar
  /** The campaign's creatures, on which a Fantasy Statblocks block may be based. */
  bestiary?: Bestiary
  /** A WHATWG label such as `windows-1251`, for text that is not Unicode. */
  encoding?: string
  /** Whether text is statblocks, and not a table or a note, where the guess was wrong. */
  statblocks?: boolean
  /** The system of a spirit that has a shared key stat and names no system. */
  system?: string
  /** The system of each statblock, by the line that it starts at, where the GM has said. */
  systemChoices?: Record<number, string>
  /** The system to read statblocks in, but for those that only another recognises. */
  wantedSystem?: string
  /** What the pages of a vault become, where the GM has said. */
  pageChoices?: PageChoice[]
  /** Whether every page of a vault is a note, whatever it says. */
  asNotes?: boolean
  /** Called now and then, with 0 to 1. */
  onProgress?(fraction: number): void
}

export const emptyBatch = (format: string, unit: Batch['unit']): Batch => ({
  format,
  unit,
  locations: [],
  zones: [],
  routes: [],
  spirits: [],
  mortals: [],
  images: new Map(),
  problems: [],
})

/**
 * Our exports give each record its id, and those of 0.2.0 left `revealed` out where it was false. A record with
 * no id was typed in afterwards.
 */
export function hideExported({ locations, zones, spirits }: Batch): void {
  for (const record of [...locations, ...zones, ...spirits])
    if (record.id) record.initial = { ...record.initial, revealed: false }
}

export const notice = (
  message: string,
  row: number | null = null,
  column: string | null = null,
): Problem => ({ row, column, message, severity: 'notice' })

/** Bad input in one column of a row. */
export class CellError extends InputError {
  constructor(
    readonly column: string,
    message: string,
  ) {
    super(message)
  }
}

/** Does the work for one row. Bad input becomes an error in the report, and the other rows go on. */
export function attempt<T>(problems: Problem[], row: number | null, work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const column = error instanceof CellError ? error.column : null
    problems.push({ row, column, message: error.message, severity: 'error' })
    return undefined
  }
}

export const inFile = (file: string, problem: Problem): Problem => ({ ...problem, file })

/** As `attempt`, for one file of a vault. */
export function attemptFile<T>(problems: Problem[], file: string, work: () => T): T | undefined {
  const errors: Problem[] = []
  const result = attempt(errors, null, work)
  problems.push(...errors.map((error) => inFile(file, error)))
  return result
}

const PROGRESS_EVERY = 250

export function eachWithProgress<T>(
  items: readonly T[],
  onProgress: ReadOptions['onProgress'],
  visit: (item: T, index: number) => void,
): void {
  items.forEach((item, index) => {
    if (index % PROGRESS_EVERY === 0) onProgress?.(index / items.length)
    visit(item, index)
  })
}
