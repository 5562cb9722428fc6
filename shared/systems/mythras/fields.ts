import { blankInt, type Field } from '@shared/rules'
import { MAX_CHARACTERISTIC } from './house'

/** A characteristic or skill, which may be blank. */
export const score = blankInt(0, MAX_CHARACTERISTIC)
export const powScore = blankInt(1, MAX_CHARACTERISTIC)

export const BODY = ['str', 'con', 'siz', 'dex'] as const
export const bodyShape = { str: score, con: score, siz: score, dex: score }

export const characteristicField = (key: string, group = 'Characteristics'): Field => ({
  key,
  label: key.toUpperCase(),
  group,
  type: 'number',
  min: key === 'pow' ? 1 : 0,
  max: MAX_CHARACTERISTIC,
})
