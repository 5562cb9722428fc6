import { z } from 'zod'
import { schemaOf, type Field, type JsonFields, type ShapeOf } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { formatNumber } from '@shared/base/text'
import { field, inputsOf, type RuleField, type RuleFields, type ValuesOf } from './field-schemas'
import { DEFAULT_RULES, type Rules } from './rules'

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

type Definition<Columns extends RuleFields, Row> = Pick<HouseTable, 'id' | 'title' | 'about' | 'heading'> & {
  columns: Columns
  /** Adds to the schema that the columns make: a rule that ties them together, or a value with no column. */
  row?(ofColumns: z.ZodObject<ShapeOf<Columns>>): z.ZodType<Row>
  defaults: NoInfer<Row>[]
}

export function houseTable<
  Columns extends RuleFields,
  Row extends JsonFields = ValuesOf<Columns> & JsonFields,
>(table: Definition<Columns, Row>): HouseTable<NoInfer<Row>> {
  const ofColumns = schemaOf(table.columns)
  const schema = z.array(table.row?.(ofColumns) ?? (ofColumns as z.ZodType as z.ZodType<Row>)).min(1)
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
    columns: inputsOf(table.columns, DEFAULT_RULES),
    rows({ house }) {
      const stored = house[table.id]
      return stored ? read(stored) : defaults
    },
  }
}

/** The column that names each row. */
export const headingField = (label: string): RuleField<z.ZodString> =>
  field.text(label, { schema: z.string() })

type ValueTable<Key extends string, Row> = Pick<HouseTable, 'id' | 'title' | 'about'> & {
  values: Record<Key, Row>
}
type NamedRow<Value> = { key: string; label: string; value: Value }
type NamedValues<Key, Value extends number | boolean> = HouseTable<NamedRow<Value>> & {
  get(rules: Rules, key: Key): Value
}

function namedValues<Key extends string, Value extends number | boolean>(
  { values, ...naming }: ValueTable<Key, [label: string, value: Value, ...unknown[]]>,
  column: RuleField<z.ZodType<Value>>,
  check: (row: NamedRow<Value>, context: z.RefinementCtx) => void = () => {},
): NamedValues<Key, Value> {
  const table = houseTable({
    ...naming,
    heading: 'label',
    columns: { label: headingField('Rule'), value: column },
    row: (row) => (row.extend({ key: z.string() }) as z.ZodType<NamedRow<Value>>).superRefine(check),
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

const LARGEST_NUMBER = 100_000

/** A house table of named whole numbers, such as a Will save's target. */
export function houseNumbers<Key extends string>(
  table: ValueTable<Key, [label: string, value: number, max?: number]>,
): NamedValues<Key, number> {
  return namedValues<Key, number>(table, field.number('Value', z.int().min(0)), ({ key, value }, context) => {
    const max = table.values[key as Key]?.[2] ?? LARGEST_NUMBER
    if (value > max)
      context.addIssue({ code: 'custom', path: ['value'], message: `must be at most ${formatNumber(max)}` })
  })
}

/** A house table of rulings that are on or off. */
export const houseSwitches = <Key extends string>(
  table: ValueTable<Key, [label: string, value: boolean]>,
): NamedValues<Key, boolean> =>
  namedValues<Key, boolean>(table, field.flag('Applies', { schema: z.boolean() }))
