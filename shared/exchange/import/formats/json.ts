import { z } from 'zod'
import { parseOrExplain } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { cleanLine } from '../../clean-text'
import type { Batch, ReadOptions } from '../batch'
import type { Importer } from '../importer'

interface JsonFormat extends Omit<Importer, 'recognises' | 'read'> {
  recognises(json: unknown): boolean
  /** `title` is the file's name without its extension. */
  read(json: unknown, title: string, options: ReadOptions): Batch | Promise<Batch>
}

export const titleOf = (name: string): string =>
  cleanLine(name.replace(/^.*\/|\.[^.]*$/g, '')).slice(0, LIMITS.nameLength) || 'Imported map'

export const jsonImporter = (format: JsonFormat): Importer => ({
  extensions: ['json'],
  ...format,
  recognises: ({ json }) => json() !== undefined && format.recognises(json()),
  read: ({ name, json }, options) => format.read(json(), titleOf(name), options),
})

/** A number, which some tools write as text. */
export const numeric = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number(),
)

export const parseAs = <T>(schema: z.ZodType<T>, json: unknown, what: string): T =>
  parseOrExplain(schema, json, () => `In the ${what}`)
