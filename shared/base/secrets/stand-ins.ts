import { LANGUAGES, type Language } from './languages'

/** Two letters that no living language uses. */
export const STAND_IN = { forGm: 'ꟻ', secret: 'ꟼ' }

/** Chinese, Japanese and Korean join their words, so their letters do not make a word part of a longer one. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]`
export const wholeWord = (pattern: string): string => `(?<!${LETTER})(?:${pattern})(?!${LETTER})`

const anyOf = (patterns: (string | undefined)[]): string => `(?:${patterns.filter(Boolean).join('|')})`
const inAnyLanguage = (patternOf: (language: Language) => string | undefined): string =>
  anyOf(Object.values(LANGUAGES).map(patternOf)).replaceAll(' ', '[ _-]?')

/** A phrase keeps to one language: "Notas del DJ" is for the GM, and "Notes du DJ" is for a party. */
function phrasesIn({ gm, ambiguous, before, after }: Language): string | undefined {
  const name = anyOf(['[GD]M', gm, ambiguous])
  const phrases = [before && `(?:${before}) ${name}`, after && `${name}(?: (?:${after})){1,2}`]
  return before || after ? anyOf(phrases) : undefined
}

/** Beside a figure, a short name is a measure: "5 mg", "SL 3". */
const NAME = String.raw`(?<!\d ?)${inAnyLanguage(({ gm }) => gm)}(?![ -]?\d)`
const FOREIGN = new RegExp(
  wholeWord(`(${inAnyLanguage(phrasesIn)}|${NAME})|${inAnyLanguage(({ secret }) => secret)}`),
  'giu',
)

/**
 * Overwrites other languages' words for the GM and for a secret, letter for letter, so that positions hold.
 * The patterns of labels repeat their words many times, and stay quick by knowing only English and the stand-ins.
 */
export const withStandIns = (text: string): string =>
  text.replace(FOREIGN, (words, forGm?: string) => STAND_IN[forGm ? 'forGm' : 'secret'].repeat(words.length))

export const FOREIGN_TRUTH = inAnyLanguage(({ truth }) => truth)

const AMBIGUOUS = inAnyLanguage(({ ambiguous }) => ambiguous)
/** `## Mestre`, `[!mestre]` and `## Notas (Mestre)`, but not `## Mestre Aldric`. */
export const AMBIGUOUS_ALONE = String.raw`^\P{L}*${AMBIGUOUS}\P{L}*$|[(!]${AMBIGUOUS}[)\]]`
