import { isDice } from './notation'

// A capital D needs a count, since "D12" in an old-school stat line is a saving throw.
const DIE = String.raw`(?:\d+[dD]|d)(?:\d+|%)`
// A spaced hyphen is punctuation, and a number that is multiplied or has decimals is no modifier.
const MORE = String.raw`(?:[+\-−]| [+−] )(?:${DIE}|\d+(?!\d|[.,]\d| ?[×/%]))`
const DICE_IN_TEXT = new RegExp(String.raw`(?<![\p{L}\d.])(${DIE}(?:${MORE})*)(?![\p{L}\d])`, 'u')

/** Prose cut into its dice expressions and the words between them. */
export const splitAtDice = (text: string): { text: string; dice: boolean }[] =>
  text
    .split(DICE_IN_TEXT)
    .map((part, index) => ({ text: part, dice: index % 2 === 1 && isDice(part) }))
    .filter((part) => part.text !== '')
