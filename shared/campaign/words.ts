import { mapValues } from 'es-toolkit'
import type { RecordField } from './descriptor'
import { fieldsWhere, NOUNS, type TableName } from './tables'

const SEARCHED = fieldsWhere(({ searched }) => searched)

/** For each table, the fields that pass a test, in the order of forms and print. */
export const shownFields: typeof fieldsWhere = (test) =>
  mapValues(fieldsWhere(test), (fields) => fields.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0)))

export const DETAILS = shownFields(({ detail }) => detail)

/** The text of every searched field of a record, starting with its name. */
export const searchedWords = (table: TableName, record: object): string[] =>
  SEARCHED[table].flatMap(({ key, type }) => {
    const value: string | string[] | Record<string, string> | null = Reflect.get(record, key)
    if (typeof value !== 'object') return String(value)
    const texts = Object.values(value ?? [])
    return type === 'tags' ? texts.join(', ') : texts
  })

/** What a record is called in a list: its first words, or else "A crossing". */
export const titleOf = (table: TableName, record: object): string =>
  searchedWords(table, record)[0] || `A ${NOUNS[table]}`

/** A field that is written out. `text` is Markdown in a paragraph. */
type Detail = Pick<RecordField, 'key' | 'type' | 'label'> & { text: string }

/** The details that a record has filled in: either those that players may see, or the others. */
export const detailsOf = (table: TableName, record: object, forPlayers: boolean): Detail[] =>
  DETAILS[table].flatMap(({ key, type, label, shortLabel = label, players, options }) => {
    const stored: unknown = Reflect.get(record, key)
    const value = options.find((option) => option.value === stored)?.label ?? stored
    const text = value === true ? 'Yes' : value === false ? '' : String(value ?? '')
    return text && players === forPlayers ? { key, type, label: shortLabel, text } : []
  })
