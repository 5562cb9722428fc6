import type { LookupDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { widest, type Operation } from './functions'
import { comparable, isRollable, single, typedValue, type Value, type ValueType } from './values'

export const typeOfValue = (value: Value): ValueType =>
  typeof value !== 'string' ? 'number' : isRollable(value) ? 'dice' : 'text'

const NUMBER = String.raw`[−–+-]?[\d.,/]+`
const UPWARDS = new RegExp(
  String.raw`^(?:≥|>=|at least)? ?(${NUMBER}) ?(?:\+|(?:[−–—-]|to) ?${NUMBER}|(?:or|and|&) (?:more|higher|greater|above|over|up))?$`,
)
const ABOVE = new RegExp(`^(?:>|over|above|more than) ?(${NUMBER})$`)
const DOWNWARDS = new RegExp(
  `^(?:(?:≤|<=|up to|at most) ?(${NUMBER})|(${NUMBER}) (?:or|and|&) (?:less|fewer|lower|below|under))$`,
)
const BELOW = new RegExp(`^(?:<|under|below|less than) ?(${NUMBER})$`)
/** Less than any two numbers in a table differ by. */
const HAIR = 1e-6

function numberIn(band: string, pattern: RegExp, added = 0): number | undefined {
  const value = typedValue(pattern.exec(band)?.slice(1).join('') ?? '')
  return typeof value === 'number' ? value + added : undefined
}

/**
 * What each row is found by. Books print bands: "65–84", "205+" or "20 or more" is found from its first number,
 * and "up to 6" from where the next lower such band stops.
 */
export function rowStarts(rows: LookupDefinition['rows']): Value[] {
  const bands = rows.map(({ when }) => when.trim().replace(/\s+/g, ' ').toLowerCase())
  const stops = bands.map((band) => numberIn(band, DOWNWARDS, HAIR) ?? numberIn(band, BELOW))
  const rising = stops.filter((stop) => stop !== undefined).sort((a, b) => a - b)
  return bands.map((band, row) => {
    const stop = stops[row]
    if (stop !== undefined) return rising.findLast((other) => other < stop) ?? -Infinity
    return numberIn(band, ABOVE, HAIR) ?? numberIn(band, UPWARDS) ?? comparable(rows[row]?.when ?? '')
  })
}

/** A table as a function. Whatever no row covers is blank. */
export const lookUp = byIdentity(({ rows }: LookupDefinition): Operation => {
  const starts = rowStarts(rows)
  const entries = rows.map(({ value }, row) => [starts[row], typedValue(value)] as const)
  const exact = new Map(entries)
  const bands = [...exact]
    .flatMap(([from, value]) => (typeof from === 'number' ? { from, value } : []))
    .sort((a, b) => b.from - a.from)
  const type = widest(entries.map(([, value]) => typeOfValue(value)))
  return {
    takes: [1, 1],
    gives: () => type,
    apply(scope, [run]) {
      const sought = comparable(single(run?.(scope) ?? null))
      if (typeof sought === 'number') return bands.find(({ from }) => from <= sought)?.value ?? null
      return sought === null ? null : (exact.get(sought) ?? null)
    },
  }
})
