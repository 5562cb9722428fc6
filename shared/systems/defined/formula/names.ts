import { countBy } from 'es-toolkit'
import { fold } from '@shared/base/text'
import { FUNCTIONS } from './functions'

/** Words that only some formulas can read: the generator's, a roll's, and a degree's. */
export const VARIABLES = ['strength', 'chosen', 'target'] as const
export type Variable = (typeof VARIABLES)[number]

const TOKEN = new RegExp(
  [
    /["“”](?<text>[^"“”]*)["“”]|['‘’](?<alsoText>[^'‘’]*)['‘’]/u,
    /(?<!\d)(?<dice>\d*d(?:\d+|%)(?:!(?!=))?(?:(?:k[hl]?|d[hl])\d*)?)(?![\p{L}\p{N}_])/u,
    /(?<join>and|or)(?![\p{L}\p{N}_])/u,
    /(?:\[(?<bracketed>[^[\]]*)\]|(?<bare>[\p{L}_$][\p{L}\p{M}\p{N}_$]*))(?=(?<call>\s*\()|)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
)

export type Token =
  | { kind: 'text' | 'dice' | 'join'; word: string }
  | { kind: 'name'; word: string; bare: boolean; called: boolean }

/** A formula with each of its words replaced. What is left between them is numbers and signs. */
export function replaceTokens(formula: string, replace: (token: Token, source: string) => string): string {
  return formula.replace(TOKEN, (source: string, ...rest: unknown[]) => {
    const { text, alsoText, dice, join, bracketed, bare, call } = rest.at(-1) as Partial<
      Record<string, string>
    >
    const word = bare ?? bracketed?.trim()
    const token: Token =
      word === undefined
        ? { kind: dice ? 'dice' : join ? 'join' : 'text', word: dice ?? join ?? text ?? alsoText ?? '' }
        : { kind: 'name', word, bare: bare !== undefined, called: call !== undefined }
    return replace(token, source)
  })
}

export function tokensIn(formula: string): Token[] {
  const tokens: Token[] = []
  replaceTokens(formula, (token) => String(tokens.push(token)))
  return tokens
}

/** Whether a name means something of the formula's own, whatever the GM's fields and tables are called. */
export const isBuiltIn = (token: Token, variables: readonly string[]): boolean =>
  token.kind === 'name' &&
  token.bare &&
  (token.called ? Object.hasOwn(FUNCTIONS, token.word.toLowerCase()) : variables.includes(token.word))

/** A name as a formula has it: in square brackets, unless it could be nothing else. */
export function spelled(word: string, called: boolean): string {
  const isPlain = (token: Token): boolean =>
    token.kind === 'name' && token.word === word && !isBuiltIn({ ...token, called }, VARIABLES)
  return replaceTokens(word, (token) => (isPlain(token) ? '' : '?')) === '' ? word : `[${word}]`
}

export interface Named {
  key: string
  label: string
  removed?: boolean
}

/** A sheet's fields, or a system's tables, by what formulas call them. */
export class Names<Part extends Named> {
  readonly #byKey: Map<string, Part>
  readonly #byLabel: Map<string, Part>

  constructor(parts: Part[]) {
    const uses = countBy(parts, ({ label, removed }) => (removed ? '' : ` ${fold(label)}`))
    const isOwn = ({ label, removed }: Part): boolean =>
      label.trim() !== '' && !/[[\]]/.test(label) && (uses[` ${fold(label)}`] ?? 0) === (removed ? 0 : 1)
    this.#byKey = new Map(parts.map((part) => [part.key, part]))
    this.#byLabel = new Map(parts.filter(isOwn).map((part) => [fold(part.label), part]))
  }

  /** A stored formula has keys, and any word that named nothing when it was typed. */
  stored(word: string): Part | undefined {
    return this.#byKey.get(word) ?? this.#byLabel.get(fold(word))
  }

  typed(word: string): Part | undefined {
    return this.#byLabel.get(fold(word)) ?? this.#byKey.get(word)
  }

  /** Its label, unless that would be taken for another part. */
  shown(part: Part): string {
    return this.typed(part.label) === part ? part.label.trim() : part.key
  }
}
