import type { Step } from '@shared/base/explained'

/** One thing to roll. Its answer is the expression's total, though the GM types the dice alone. */
export interface DiceAsked {
  label: string
  expression: string
}

export interface Odds {
  outcome: string
  chance: number
  /** Totals that give this outcome, used when the GM rules that it happens. */
  example: number[]
}

export interface RollPrompt {
  kind: 'roll'
  label: string
  dice: DiceAsked[]
  /** What bears on the roll: bonuses, the target. */
  steps?: Step[]
  /** Names the result. The odds shown are this function run over every combination of totals. */
  outcome?(totals: number[]): string
  /** For a roll with too many combinations to run through (over about 300,000). */
  odds?: Odds[]
  /** The one chance to show when there are many outcomes, and which of them count towards it. */
  headline?: { label: string; counts(totals: number[]): boolean }
}

export interface Option<T extends string = string> {
  value: T
  label: string
  hint?: string
  /** Why the rules forbid it. The GM may choose it regardless. */
  barred?: string
}

export type Prompt =
  | RollPrompt
  | { kind: 'choice'; label: string; options: Option[]; usual?: string }
  | { kind: 'several'; label: string; options: Option[]; min: number; max: number }
  | { kind: 'number'; label: string; min: number; max: number; initial: number }
  | { kind: 'text'; label: string; initial: string }

export type Answer = number[] | string | string[] | number

/**
 * A rulebook's procedure, written straight down. It pauses wherever it needs the GM:
 * `const d20 = yield* rollOne(…)`. It is run again from its start after each answer, so it must
 * depend on nothing but the campaign and the answers.
 */
export type Procedure<Result = void> = Generator<Prompt, Result, Answer>

/** What a step returns if it may ask the GM something. One that asks nothing is a plain function. */
export type MaybeProcedure = Procedure<void> | void

/** Rolls several things at once, such as both sides of a contest. Returns a total for each. */
export function* roll(prompt: Omit<RollPrompt, 'kind'>): Procedure<number[]> {
  return (yield { kind: 'roll', ...prompt }) as number[]
}

export function* rollOne(
  label: string,
  expression: string,
  { steps, outcome }: { steps?: Step[]; outcome?: (total: number) => string } = {},
): Procedure<number> {
  const [total = 0] = yield* roll({
    label,
    dice: [{ label: expression, expression }],
    steps,
    outcome: outcome && (([rolled = 0]) => outcome(rolled)),
  })
  return total
}

/** With only one option the GM is not asked, unless it is barred. One who is rolling straight through gets the `usual` one. */
export function* choose<T extends string>(label: string, options: Option<T>[], usual?: T): Procedure<T> {
  const [first] = options
  if (!first) throw new RangeError(`${label}: there is nothing to choose from.`)
  return options.length === 1 && !first.barred
    ? first.value
    : ((yield { kind: 'choice', label, options, usual }) as T)
}

const barredLast = <T extends { barred?: string }>(options: T[]): T[] =>
  options.toSorted((a, b) => Number(Boolean(a.barred)) - Number(Boolean(b.barred)))

export function* chooseOne<T extends { id: string; name: string }>(
  label: string,
  among: readonly T[],
  about?: (item: T) => Pick<Option, 'hint' | 'barred'>,
): Procedure<T> {
  const id = yield* choose(
    label,
    barredLast(among.map((item) => ({ value: item.id, label: item.name, ...about?.(item) }))),
  )
  return among.find((item) => item.id === id) as T
}

export function* chooseSeveral<T extends string>(
  label: string,
  options: Option<T>[],
  { min = 0, max = options.length } = {},
): Procedure<T[]> {
  return (yield { kind: 'several', label, options, min, max }) as T[]
}

export function* yesOrNo(label: string): Procedure<boolean> {
  const options = [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ]
  return (yield* choose(label, options)) === 'yes'
}

export function* askNumber(
  label: string,
  range: { min: number; max: number; initial: number },
): Procedure<number> {
  return (yield { kind: 'number', label, ...range }) as number
}

export function* askText(label: string, initial = ''): Procedure<string> {
  return (yield { kind: 'text', label, initial }) as string
}
