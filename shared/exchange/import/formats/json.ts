import { z } from 'zod'
import { parseOrExplain } from '@shared/campaign'
import { InputError, messageOf } from '@shared/base/errors'
import type { Batch, ReadOptions } from '../batch'

/** One kind of JSON file that can be imported. */
export interface JsonFormat {
  recognises(json: unknown): boolean
  /** `title` is the file's name without its extension. */
  read(json: unknown, title: string, options: ReadOptions): Batch | Promise<Batch>
}

export function parseJsonFile(name: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : ''
    const cause = messageOf(error).replace(/ in JSON at .*|, (?:\.\.\.)?".*/s, '')
    throw new InputError(
      `${name} is not valid JSON${line} (${cause}). It may be cut off, or have a comment or a stray comma.`,
    )
  }
}

export const asList = (json: unknown): unknown[] => (Array.isArray(json) ? json : [json])

/** A number, which some tools write as text. */
export const numeric = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number(),
)

/** Text that may be missing, null or a number. */
export const looseText = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''))

export const parseAs = <T>(schema: z.ZodType<T>, json: unknown, what: string): T =>
  parseOrExplain(schema, json, () => `In the ${what}`)
