import type { LookupDefinition } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { widest, type Operation } from './functions'
import { comparable, isRollable, single, typedValue, type Value, type ValueType } from './values'

export const typeOfValue = (value: Value): ValueType =>
  typeof value !== 'string' ? 'number' : isRollable(value) ? 'dice' : 'text'

/** What a row is found by. Books print bands, and "65–84" or "205+" is found from its first number. */
export const rowStart = (when: string): Value =>
  comparable(/^\s*([−–+-]?[\d.,/]+)\s*(?:\+|(?:[−–—-]|to)\s*[−–+-]?[\d.,/]+)\s*$/.exec(when)?.[1] ?? when)

/** A table as a function. Whatever no row covers is blank. */
export const lookUp = byIdentity(({ rows }: LookupDefinition): Operation => {
  const entries = rows.map(({ when, value }) => [rowStart(when), typedValue(value)] as const)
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
