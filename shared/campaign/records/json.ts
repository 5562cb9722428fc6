import { isPlainObject } from 'es-toolkit'
import { z } from 'zod'

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json }

function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value)
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean'
  if (Array.isArray(value)) return [...value].every(isJson)
  return value === null || (isPlainObject(value) && Object.values(value).every(isJson))
}

/** A record shares nothing with what it was made from, which may be a form's reactive state. */
function copyOf(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf)
  const copy: Record<string, Json> = {}
  for (const key of Object.keys(value)) if (key !== '__proto__') copy[key] = copyOf(value[key] as Json)
  return copy
}

/** `z.json()` tries each type in turn, which took half the time of loading a campaign of 10,000 spirits. */
export const json = z.custom<Json>(isJson).overwrite(copyOf)
