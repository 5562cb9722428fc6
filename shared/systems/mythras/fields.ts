import { blankInt, field } from '@shared/rules'
import { MAX_CHARACTERISTIC } from './house'

/** A characteristic or skill, which may be blank. */
export const score = blankInt(0, MAX_CHARACTERISTIC)
export const powField = field.number('POW', blankInt(1, MAX_CHARACTERISTIC), {
  standardColumn: { position: 1 },
})

export const BODY = ['str', 'con', 'siz', 'dex'] as const
export const BODY_FIELDS = {
  str: field.number('STR', score),
  con: field.number('CON', score),
  siz: field.number('SIZ', score),
  dex: field.number('DEX', score),
}
