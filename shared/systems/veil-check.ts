import type { Random } from '@shared/base/dice'
import type { Spirit } from '@shared/campaign'
import type { Rules, RuleSystem, VeilProfile } from '@shared/rules'
import { sheetIn } from './convert'
import { systemsOf, type SystemSource } from './registry'

const checking = (source: SystemSource): RuleSystem[] =>
  systemsOf(source).filter((system) => system.veilCheck)

/** The system whose rules make a spirit's Veil Checks. */
export const veilSystemOf = (spirit: Spirit, source: SystemSource): RuleSystem | undefined =>
  checking(source).find(({ id }) => spirit.sheets[id]) ?? checking(source)[0]

/** What a spirit brings to a Veil Check, by conversion if no sheet of its own says. Null if it has no strength. */
export function veilProfileOf(spirit: Spirit, rules: Rules): VeilProfile | null {
  const system = veilSystemOf(spirit, rules)
  const sheet = system && sheetIn(spirit, system, rules)
  return (sheet && system.veilCheck?.profile(sheet, rules)) ?? null
}

export const signsOfPresence = (kind: string, random: Random, rules: Rules): string =>
  checking(rules)[0]?.veilCheck?.signs(kind, random, rules) ?? ''
