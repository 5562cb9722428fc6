import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { fold } from '@shared/base/text'

/** Room for the longest names of a festival and an era. */
const LONGEST = 4 * LIMITS.nameLength

export const quotedInput = (text: string): string => `“${text.trim().slice(0, 60)}”`

/** A date or a length without its case, accents and spare spaces. */
export function tidy(text: string): string {
  if (text.length > LONGEST) throw new InputError(`${quotedInput(text)} is too long to be read.`)
  return fold(text).replaceAll('−', '-')
}
