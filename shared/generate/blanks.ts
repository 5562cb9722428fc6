import { minBy, omitBy } from 'es-toolkit'
import type { JsonFields, Sheet } from '@shared/campaign'
import { seeded } from '@shared/dice'
import type { Rules, RuleSystem } from '@shared/rules'

const isBlank = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0)

/** The sheet's fields, with the blank ones rolled to fit the rest. A kind of the GM's own rolls as the system's first. */
export function withBlanksRolled(
  sheet: Sheet,
  { spirit }: RuleSystem,
  seed: string,
  rules: Rules,
): JsonFields {
  const random = seeded(seed)
  const kind = (spirit.kinds.find(rules, sheet.kind) ?? spirit.kinds.entries(rules)[0])?.id ?? ''
  const roll = (strength: number, locked: JsonFields): Sheet =>
    spirit.generate({ kind, strength, locked }, random, rules)
  const tierOf = (each: Sheet): number | null => spirit.toEssence(each, rules).tier

  // Only the tier is common to every system, so a sample of each strength shows which the sheet is nearest.
  const tier = tierOf(sheet) ?? 1
  const strengths = spirit.strengths(kind, rules).map(({ value }) => value)
  const strength = minBy(strengths, (each) => Math.abs((tierOf(roll(each, {})) ?? 0) - tier)) ?? 1
  return roll(strength, omitBy(spirit.schema.parse(sheet.fields), isBlank) as JsonFields).fields
}
