import { test } from '@playwright/test'

export interface Comparison {
  name: string
  samples: number[]
  /** What it is compared with, by name. */
  against: [name: string, samples: number[]]
  /** The goal for their ratio. Without one, it is only reported. */
  atMost?: number
  /** Which figures the ratio is of. */
  by?: keyof ReturnType<typeof summarise>
  unit?: string
}

export function summarise(samples: number[]) {
  const sorted = samples.toSorted((a, b) => a - b)
  const atShare = (share: number) => sorted[Math.ceil(sorted.length * share) - 1]!
  return { median: atShare(0.5), p95: atShare(0.95) }
}

/** Adds a row to the table that ends the run. */
export function report(comparison: Comparison) {
  test.info().annotations.push({ type: 'comparison', description: JSON.stringify(comparison) })
}

/** The results of so many rounds, one after another. */
export async function repeat<T>(rounds: number, measure: (round: number) => T | Promise<T>) {
  const results: T[] = []
  for (let round = 0; round < rounds; round++) results.push(await measure(round))
  return results
}
