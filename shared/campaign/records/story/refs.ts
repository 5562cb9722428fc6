import type { z } from 'zod'
import { refTo } from '../../descriptor'

/** What the GM writes about, and so can relate, pin or follow through time. */
export const SUBJECT_TABLES = [
  'locations',
  'spirits',
  'mortals',
  'courts',
  'notes',
  'zones',
  'plots',
  'clues',
  'maps',
  'sessions',
  'truths',
  'events',
] as const

export const subject = refTo(SUBJECT_TABLES)
export type Subject = z.infer<typeof subject>
