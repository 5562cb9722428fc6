import type { Campaign } from '@shared/campaign'
import { canTotal, diceRange } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import type { Answer, Prompt, RollPrompt } from '@shared/rules'
import { isSameQuestion } from './questions'

/** The GM's answer to a prompt. `ruled` marks an outcome that was chosen instead of rolled. */
export interface Reply {
  answer: Answer
  ruled?: boolean
  /** The `questionIn` the prompt that it answered, for a reply that is kept while the campaign may change. */
  asked?: string
}

const isWithin = (value: unknown, { min, max }: { min: number; max: number }): boolean =>
  Number.isInteger(value) && Number(value) >= min && Number(value) <= max

/** Why these dice cannot have shown this total, if they cannot. */
export function impossibleTotal(expression: string, total: unknown): string | undefined {
  if (typeof total === 'number' && canTotal(expression, total)) return undefined
  const range = diceRange(expression)
  const why = isWithin(total, range) ? '' : `, which gives ${range.min} to ${range.max}`
  return `${total ?? 'Nothing'} is not possible on ${expression}${why}.`
}

function problemWith(prompt: Prompt, answer: Answer): string | undefined {
  const list: unknown[] = Array.isArray(answer) ? answer : []
  const isOption = (value: unknown): boolean =>
    'options' in prompt && prompt.options.some((option) => option.value === value)
  switch (prompt.kind) {
    case 'roll':
      return prompt.dice
        .map(({ expression }, index) => impossibleTotal(expression, list[index]))
        .find(Boolean)
    case 'choice':
      return isOption(answer) ? undefined : `“${answer}” is not one of the choices.`
    case 'several':
      return Array.isArray(answer) && list.every(isOption) && isWithin(new Set(list).size, prompt)
        ? undefined
        : `Choose from ${prompt.min} to ${prompt.max} of those offered.`
    case 'number':
      return isWithin(answer, prompt) ? undefined : `Give a whole number from ${prompt.min} to ${prompt.max}.`
    case 'text':
      return typeof answer === 'string' ? undefined : 'Give some text.'
  }
}

/** Whether a kept reply has been overtaken by events: the question has changed, or its answer is gone. */
export const isStale = (campaign: Campaign, prompt: Prompt, { asked, answer }: Reply): boolean =>
  asked !== undefined &&
  (!isSameQuestion(campaign, asked, prompt) || problemWith(prompt, answer) !== undefined)

export function checkAnswer(prompt: Prompt, answer: Answer): void {
  const problem = problemWith(prompt, answer)
  if (problem) throw new InputError(`${prompt.label}: ${problem}`)
}

/** A roll as the log tells it: "Veil Check: rolled 14 on 1d20 → Presence". */
export function describeRoll({ label, dice, outcome }: RollPrompt, totals: number[], ruled = false): string {
  const result = outcome?.(totals)
  if (ruled) return `${label}: the GM rules ${result ?? totals.join(', ')}`
  const shown = dice.map(
    ({ label: whose, expression }, index) =>
      `${totals[index]} on ${expression}${whose === expression ? '' : ` (${whose})`}`,
  )
  return `${label}: rolled ${shown.join(', ')}${result ? ` → ${result}` : ''}`
}
