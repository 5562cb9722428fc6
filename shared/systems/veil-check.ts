import type { Random } from '@shared/base/dice'
import type { Spirit } from '@shared/campaign'
import type { Rules, RuleSystem, VeilProfile } from '@shared/rules'
import { sheetIn } from './convert'
import { SYSTEMS } from './registry'

const checking = SYSTEMS.filter((system) => system.veilCheck)

/** The system whose rules make a spirit's Veil Checks. */
export const veilSystemOf = (spirit: Spirit): RuleSystem | undefined =>
  checking.find(({ id }) => spirit.sheets[id]) ?? checking[0]

/** What a spirit brings to a Veil Check, by conversion if no sheet of its own says. Null if it has no strength. */
export function veilProfileOf(spirit: Spirit, rules: Rules): VeilProfile | null {
  const system = veilSystemOf(spirit)
  const sheet = system && sheetIn(spirit, system, rules)
  return (sheet && system.veilCheck?.profile(sheet, rules)) ?? null
}

export const signsOfPresence = (kind: string, random: Random, rules: Rules): string =>
  checking[0]?.veilCheck?.signs(kind, random, rules) ?? ''
