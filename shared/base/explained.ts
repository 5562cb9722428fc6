/** One line of the working behind a number. */
export interface Step {
  label: string
  value: number | string
  /** False for a step that was considered and lost, such as night during the Witching Hour. */
  counted: boolean
  why?: string
}

/** A result with its reasons. The window shows the steps and never recomputes them. */
export interface Explained<T = number> {
  value: T
  steps: Step[]
  /** While the value is unknown, the keys of the terms that it waits for. */
  blanks?: string[]
}

export const step = (label: string, value: number | string): Step => ({ label, value, counted: true })

/** `key` is that of the field or figure that the term reads. */
export type Term = [label: string, value: number | null, key?: string]

/** Adds up labelled terms. One unknown term makes the total unknown: nothing is invented. */
export function sumOf(...terms: Term[]): Explained<number | null> {
  const steps = terms.map(([label, value]) => step(label, value ?? 'not set'))
  const unknown = terms.filter(([, value]) => value === null)
  return unknown.length > 0
    ? { value: null, steps, blanks: unknown.flatMap(([, , key]) => key ?? []) }
    : { value: terms.reduce((total, [, value]) => total + (value ?? 0), 0), steps }
}
