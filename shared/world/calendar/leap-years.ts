import { byIdentity } from '@shared/base/memo'
import { counted } from '@shared/base/text'
import { mod } from '@shared/base/time'
import { leapCycle, leapSteps, type LeapRule, type LeapStep } from '@shared/campaign/records/calendar'

/** For each year of a rule's cycle, and for its end, how many leap years have gone since the year 0. */
const tallyOf = byIdentity((rule: LeapRule) => {
  const tally = new Uint32Array(leapCycle(rule) + 1)
  for (const { every, from, skips } of leapSteps(rule))
    for (let year = mod(from, every); year < tally.length - 1; year += every) tally[year + 1] = Number(!skips)
  let gone = 0
  return tally.map((isLeap) => (gone += isLeap))
})

/** Leap years from the year 1 up to, not including, this one; negative before the year 1. */
export function leapsBefore(rule: LeapRule | null, count: number): number {
  if (!rule) return 0
  const tally = tallyOf(rule)
  const cycle = tally.length - 1
  const gone = (years: number): number => tally[years] as number
  return Math.floor(count / cycle) * gone(cycle) + gone(mod(count, cycle)) - gone(1)
}

/** The rule that some steps add up to, or null if they make no leap year. */
export function leapRuleOf(steps: LeapStep[]): LeapRule | null {
  const start = steps.findIndex(({ skips }) => !skips)
  const [first, ...others] = start < 0 ? [] : steps.slice(start)
  if (!first) return null
  const rule: LeapRule = { every: first.every, except: null, unless: null, from: first.from, others }
  function takeNested(within: number, skips: boolean): number | null {
    const [next] = others
    if (next?.skips !== skips || next.from !== rule.from || next.every % within !== 0) return null
    others.shift()
    return next.every
  }
  rule.except = takeNested(rule.every, true)
  rule.unless = rule.except && takeNested(rule.except, false)
  return rule
}

/** "every 4 years, except every 100, unless every 400". */
export function describeLeapYears({ every, except, unless, from, others }: LeapRule): string {
  return [
    `every ${counted(every, 'year')}`,
    except && `except every ${except}`,
    unless && `unless every ${unless}`,
    from && `from ${from}`,
    ...others.map((step) => `${step.skips ? 'but not' : 'and'} every ${step.every} from ${step.from}`),
  ]
    .filter(Boolean)
    .join(', ')
}
