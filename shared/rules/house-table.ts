import { z } from 'zod'
import type { JsonFields } from '@shared/campaign'
import type { Field } from './form'
import type { Rules } from './rules'

/** A default of our own where a rulebook is silent. The GM can edit and reset it in each campaign. */
export interface HouseTable<Row extends JsonFields = JsonFields> {
  /** Stored in campaigns, so it never changes: `veil.margins`. */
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
  const parsed = new WeakMap<object, Row[]>()
  return {
    ...table,
    schema,
    rows({ house }) {
      const stored = house[table.id]
      if (!stored) return table.defaults
      const rows = parsed.get(stored) ?? schema.parse(stored)
      parsed.set(stored, rows)
      return rows
    },
  }
}

/** A house table of named numbers, such as a Will save's target. */
export function houseNumbers<Key extends string>(
  table: Pick<HouseTable, 'id' | 'title' | 'about'>,
  numbers: Record<Key, [label: string, value: number]>,
): HouseTable<{ key: string; label: string; value: number }> & { get(rules: Rules, key: Key): number } {
  const base = houseTable({
    ...table,
    heading: 'label',
    columns: [
      { key: 'label', label: 'Rule', type: 'text' },
      { key: 'value', label: 'Value', type: 'number' },
    ],
    row: z.object({ key: z.string(), label: z.string(), value: z.number() }),
    defaults: Object.entries<[string, number]>(numbers).map(([key, [label, value]]) => ({
      key,
      label,
      value,
    })),
  })
  return {
    ...base,
    get: (rules, key) => base.rows(rules).find((row) => row.key === key)?.value ?? numbers[key][1],
  }
}
