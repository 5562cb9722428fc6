import { z } from 'zod'
import { FACES, type Json } from '@shared/campaign'
import { choicesOf } from '@shared/rules'
import type { Cell } from '../csv'
import { squash } from '../clean-text'
import { choice, flag, line, list, paragraph, type Codec } from './codecs'

/** A column of our tables, or a property of our GeoJSON. Reading and writing share the one definition. */
export interface Column {
  /** The header, as we write it. */
  key: string
  /** The record's field that it holds, if it holds one directly. */
  field?: string
  /** Other headers that people give it. */
  aliases?: string[]
  codec: Codec
  /** Written only when some record has a value other than this. */
  usually?: Json
}

export const NAME: Column = { key: 'name', field: 'name', codec: line }
export const ID: Column = { key: 'id', aliases: ['uuid'], codec: line }

export const DESCRIPTION: Column[] = [
  { key: 'tags', field: 'tags', aliases: ['tag', 'keywords'], codec: list(line, z.string()) },
  { key: 'notes', field: 'notes', aliases: ['note', 'description', 'comments'], codec: paragraph },
  { key: 'secrets', field: 'secrets', aliases: ['secret', 'gm notes', 'dm notes'], codec: paragraph },
  { key: 'face', field: 'face', codec: choice(choicesOf(FACES)), usually: 'both' },
  { key: 'spirit_name', field: 'spiritName', codec: line, usually: '' },
  { key: 'revealed', field: 'revealed', codec: flag, usually: false },
  { key: 'tonight', field: 'tonight', codec: flag, usually: false },
]

/** Marks a custom field whose own header would be taken for one of our columns. */
export const CUSTOM_PREFIX = 'custom:'

export const namesOf = ({ key, aliases = [] }: Column): string[] => [key, ...aliases].map(squash)

/** One record as it is written: its values by column key, and its custom fields. */
export interface Written {
  values: Record<string, Json | undefined>
  custom: Record<string, string>
}

export const fieldValues = (columns: Column[], record: object): Written['values'] =>
  Object.fromEntries(
    columns.flatMap(({ key, field }) => (field ? [[key, (record as Record<string, Json>)[field]]] : [])),
  )

export const customHeader = (name: string, taken: ReadonlySet<string>): string =>
  taken.has(squash(name)) || name.toLowerCase().startsWith(CUSTOM_PREFIX) ? CUSTOM_PREFIX + name : name

/** A header row and a row for each record. `reserved` adds to the names that custom fields must avoid. */
export function tabulate(columns: Column[], records: Written[], reserved: string[] = []): Cell[][] {
  const used = columns.filter(
    ({ key, usually }) =>
      usually === undefined || records.some(({ values }) => (values[key] ?? usually) !== usually),
  )
  const taken = new Set([...columns.flatMap(namesOf), ...reserved])
  const customNames = [...new Set(records.flatMap(({ custom }) => Object.keys(custom)))]
  return [
    [...used.map(({ key }) => key), ...customNames.map((name) => customHeader(name, taken))],
    ...records.map(({ values, custom }) => [
      ...used.map(({ key, codec }) => (values[key] == null ? null : codec.write(values[key]))),
      ...customNames.map((name) => (Object.hasOwn(custom, name) ? (custom[name] ?? null) : null)),
    ]),
  ]
}
