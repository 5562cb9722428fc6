import { partition, sumBy } from 'es-toolkit'
import { isPlain, MOST_EXPLOSIONS, OPERATIONS, plainTerm, type Expression, type Pool } from './expression'

/** How far an expression reaches, known without working out its odds. */
export interface Extent {
  min: number
  max: number
  /** At most this many different totals. */
  totals: number
  /** Roughly the steps that `distribution` would take, beyond its quick way with ordinary dice. */
  work: number
}

function ofPool(pool: Pool): Extent {
  const { count, sides, digits, explodes, keep } = pool
  const ones = Number('1'.repeat(digits))
  const rolls = explodes ? MOST_EXPLOSIONS + 1 : 1
  const [min, max] = [keep * ones * (sides === 1 ? rolls : 1), keep * ones * sides * rolls]
  const totals = max - min + 1
  const faces = sides ** digits * rolls
  const steps = faces * count * totals * (keep < count ? count / 2 : 1)
  return { min, max, totals, work: isPlain(pool) ? 0 : steps }
}

function joined(kind: 'sum' | 'product', a: Extent, b: Extent): Extent {
  const ends = [a.min, a.max].flatMap((x) => [b.min, b.max].map((y) => OPERATIONS[kind](x, y)))
  const [min, max] = [Math.min(...ends), Math.max(...ends)]
  const pairs = a.totals * b.totals
  return { min, max, totals: Math.min(pairs, max - min + 1), work: a.work + b.work + pairs }
}

export function extentOf(expression: Expression): Extent {
  if (expression.kind === 'pool') return ofPool(expression)
  if (expression.kind === 'number')
    return { min: expression.value, max: expression.value, totals: 1, work: 0 }
  const { kind, parts } = expression
  if (kind === 'product') return parts.map(extentOf).reduce((a, b) => joined(kind, a, b))
  const [plain, others] = partition(parts, (part) => Boolean(plainTerm(part)))
  const [min, max] = [sumBy(plain, (part) => extentOf(part).min), sumBy(plain, (part) => extentOf(part).max)]
  const start = { min, max, totals: max - min + 1, work: 0 }
  return others.map(extentOf).reduce((a, b) => joined(kind, a, b), start)
}
