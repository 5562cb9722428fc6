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
}

export const step = (label: string, value: number | string): Step => ({ label, value, counted: true })

/** Adds up labelled terms. One unknown term makes the total unknown: nothing is invented. */
export function sumOf(...terms: [label: string, value: number | null][]): Explained<number | null> {
  const known = terms.every(([, value]) => value !== null)
  return {
    value: known ? terms.reduce((total, [, value]) => total + (value ?? 0), 0) : null,
    steps: terms.map(([label, value]) => step(label, value ?? 'not set')),
  }
}
