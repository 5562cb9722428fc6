import { isEqual, sumBy } from 'es-toolkit'
import { LIMITS } from '../limits'
import { SECRET_MARK, secretRanges, splitAtSecrets, withoutSecrets } from '.'
import { rangeFinder, type TextRange } from './ranges'

// Half of a secret has lost its marks, and players would get it. So whatever cuts a GM's text to store it does so here.

/** The secret part that a cut at one position would divide. */
export const secretCutAt = (text: string, at: number): TextRange | undefined =>
  rangeFinder(secretRanges(text))(at)

/** The matches of a pattern at which a text may be cut. */
export function matchesOutsideSecrets(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = [...text.matchAll(new RegExp(pattern, `${pattern.flags}g`))]
  const secretAt = rangeFinder(matches.length > 0 ? secretRanges(text) : [])
  return matches.filter(({ index }) => !secretAt(index))
}

export function splitOutsideSecrets(text: string, separator: RegExp): string[] {
  const cuts = matchesOutsideSecrets(text, separator)
  const starts = [0, ...cuts.map(({ 0: cut, index }) => index + cut.length)]
  return starts.map((start, at) => text.slice(start, cuts[at]?.index))
}

const openLetters = (text: string): number => withoutSecrets(text).replace(/[^\p{L}\p{N}]/gu, '').length

/** Whether the pieces that a text was read into would tell players more than it does whole. */
export const baresSecret = (whole: string, pieces: readonly string[]): boolean =>
  secretRanges(whole).length > 0 && sumBy(pieces, openLetters) > openLetters(whole)

/**
 * A name with an ending such as ` (copy)`, cut to fit. Some secrets are marked only by how a name ends, as with
 * `(GM only)`, so they go between `%%` if that end is cut off or added to.
 */
export function fittedName(name: string, ending = '', most: number = LIMITS.nameLength): string {
  const whole = name + ending
  if (whole.length <= most && isEqual(secretRanges(whole), secretRanges(name))) return whole
  let fitted = ''
  for (const { text, secret } of splitAtSecrets(name).filter(({ text }) => text)) {
    const mark = secret ? SECRET_MARK : ''
    // A percent sign beside a mark would move it.
    const words = text.replace(/%+/g, '%').replace(/^%/, ' %').replace(/%$/, '% ')
    const room = most - ending.length - fitted.length - 2 * mark.length
    if (room < 1) break
    const kept = words.length > room ? `${words.slice(0, room - 1).replace(/\p{Cs}$/u, '')}…` : words
    fitted += mark + kept + mark
  }
  return fitted + ending
}
