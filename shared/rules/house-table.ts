import { z } from 'zod'
import type { JsonFields } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { formatNumber } from '@shared/base/text'
import type { Field } from './form'
import type { Rules } from './rules'

/** A default of our own where a rulebook is silent. The GM can edit and reset it in each campaign. */
export interface HouseTable<Row extends JsonFields = JsonFields> {
  /** Stored in campaigns, so it never changes: `system.table`. */
  id: string
  title: string
  about: string
  /** The column that names each row, which the GM cannot edit. Without one, rows can be added and removed. */
  heading?: string
  columns: Field[]
  /** Validates the whole table. */
  schema: z.ZodType<Row[]>
  defaults: Row[]
  rows(rules: Rules): Row[]
}

export function houseTable<Row extends JsonFields>(
  table: Omit<HouseTable<Row>, 'rows' | 'schema'> & { row: z.ZodType<Row> },
): HouseTable<Row> {
  const schema = z.array(table.row).min(1)
  const { heading, defaults } = table

  /** A table with headings always has today's rows, whichever version stored it. */
  const read = byIdentity((stored: object): Row[] => {
    const rows = schema.parse(stored)
    if (!heading) return rows
    const nameOf = (row: Row): unknown => row.key ?? row[heading]
    return defaults.map((usual) => ({
      ...usual,
      ...rows.find((row) => nameOf(row) === nameOf(usual)),
      [heading]: usual[heading],
    }))
  })

  return {
    ...table,
    schema,
    rows({ house }) {
      const stored = house[table.id]
      return stored ? read(stored) : defaults
    },
  }
}

type Heading = Pick<HouseTable, 'id' | 'title' | 'about'>
type NamedRow<Value> = { key: string; label: string; value: Value }
type NamedValues<Key, Value extends number | boolean> = HouseTable<NamedRow<Value>> & {
  get(rules: Rules, key: Key): Value
}

function namedValues<Key extends string, Value extends number | boolean>(
  heading: Heading,
  column: Field,
  row: z.ZodType<NamedRow<Value>>,
  values: Record<Key, [label: string, value: Value, ...unknown[]]>,
): NamedValues<Key, Value> {
  const table = houseTable({
    ...heading,
    heading: 'label',
    columns: [{ key: 'label', label: 'Rule', type: 'text' }, column],
    row,
    defaults: (Object.keys(values) as Key[]).map((key) => ({
      key,
      label: values[key][0],
      value: values[key][1],
    })),
  })
  return {
    ...table,
    get: (rules, key) => table.rows(rules).find((each) => each.key === key)?.value ?? values[key][1],
  }
}

const named = { key: z.string(), label: z.string() }
const LARGEST_NUMBER = 100_000

/** A house table of named whole numbers, such as a Will save's target. */
export function houseNumbers<Key extends string>(
  heading: Heading,
  numbers: Record<Key, [label: string, value: number, max?: number]>,
): NamedValues<Key, number> {
  const row = z.object({ ...named, value: z.int().min(0) }).superRefine(({ key, value }, context) => {
    const max = numbers[key as Key]?.[2] ?? LARGEST_NUMBER
    if (value > max)
      context.addIssue({ code: 'custom', path: ['value'], message: `must be at most ${formatNumber(max)}` })
  })
  return namedValues<Key, number>(
    heading,
    { key: 'value', label: 'Value', type: 'number', min: 0 },
    row,
    numbers,
  )
}

/** A house table of rulings that are on or off. */
export const houseSwitches = <Key extends string>(
  heading: Heading,
  switches: Record<Key, [label: string, value: boolean]>,
): NamedValues<Key, boolean> =>
  namedValues<Key, boolean>(
    heading,
    { key: 'value', label: 'Applies', type: 'flag' },
    z.object({ ...named, value: z.boolean() }),
    switches,
  )
