import { minBy, omitBy } from 'es-toolkit'
import type { JsonFields, Sheet, Spirit } from '@shared/campaign'
import { oneOf, seeded, type Random } from '@shared/base/dice'
import { kindName, nameOf, type Entry, type Rules, type RuleSystem, type SpiritRules } from '@shared/rules'
import { originalSheet } from '..'
import { fold } from '@shared/base/text'
import { chooseKind } from './kind'
import { isAkin, motifsFor } from './motifs'

const isBlank = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0)

/** Enough rolls that one of a few elements, say, is all but sure to be the one asked for. */
const TRIES = 40

/** The kind to roll for a word: the one so named, else those of the same family. */
function kindsLike(word: string, { kinds }: SpiritRules, rules: Rules): Entry[] {
  const name = nameOf(word, rules)
  const named = kinds.find(rules, word) ?? kinds.named(rules, name)
  if (named) return [named]
  const all = kinds.entries(rules)
  const sameWord = all.filter((kind) => wordsOf(kind.name).some((each) => wordsOf(name).includes(each)))
  return sameWord.length > 0 ? sameWord : all.filter((kind) => isAkin(kind.name, name))
}

const wordsOf = (name: string): string[] =>
  fold(name)
    .split(' ')
    .filter((word) => word !== 'spirit')

/** Only the tier is common to every system, so a sample of each strength shows which is nearest. */
function strengthAt(tier: number, kind: string, spirit: SpiritRules, random: Random, rules: Rules): number {
  const strengths = spirit.strengths(kind, rules).map(({ value }) => value)
  const tierOf = (strength: number): number =>
    spirit.toEssence(spirit.generate({ kind, strength, locked: {} }, random, rules), rules).tier ?? 0
  return minBy(strengths, (strength) => Math.abs(tierOf(strength) - tier)) ?? 1
}

/** The sheet's fields, with the blank ones rolled to fit the rest. */
export function withBlanksRolled(
  sheet: Sheet,
  { spirit }: RuleSystem,
  seed: string,
  rules: Rules,
): JsonFields {
  const random = seeded(seed)
  const [{ id: kind = '' } = {}] = [...kindsLike(sheet.kind, spirit, rules), ...spirit.kinds.entries(rules)]
  const strength = strengthAt(spirit.toEssence(sheet, rules).tier ?? 1, kind, spirit, random, rules)
  const locked = omitBy(spirit.schema.parse(sheet.fields), isBlank) as JsonFields
  return spirit.generate({ kind, strength, locked }, random, rules).fields
}

/**
 * A new sheet for what the spirit is: of its kind or the nearest, as strong as its other sheets, and of its element.
 * A kind that is like none of the system's stays a word, rather than become an unrelated one.
 */
export function rolledSheet(spirit: Spirit, system: RuleSystem, seed: string, rules: Rules): Sheet {
  const random = seeded(seed)
  const { [system.id]: own, ...others } = spirit.sheets
  const source = originalSheet({ ...spirit, sheets: others }, rules)
  const essence = source?.system.spirit.toEssence(source.sheet, rules)
  const words = [own?.kind, spirit.kind, essence?.kind].flatMap((word) => word || [])
  const like = words.map((word) => kindsLike(word, system.spirit, rules)).find(({ length }) => length > 0)
  const all = system.spirit.kinds.entries(rules)
  const motifs = motifsFor(nameOf(spirit.kind || (words[0] ?? ''), rules), source?.sheet ?? own, null, rules)

  function roll(): Sheet {
    const { id: kind } = oneOf(random, like ?? (words.length > 0 ? all.slice(0, 1) : all))
    const strength =
      essence?.tier == null
        ? chooseKind({ system, kind }, random, rules).strength
        : strengthAt(essence.tier, kind, system.spirit, random, rules)
    return system.spirit.generate({ kind, strength, locked: {} }, random, rules)
  }
  const fits = (sheet: Sheet): boolean =>
    motifsFor(kindName(system.spirit.kinds, sheet, rules), sheet, null, rules).some((motif) =>
      motifs.includes(motif),
    )

  let sheet = roll()
  for (let tries = 1; like && tries < TRIES && !fits(sheet); tries++) sheet = roll()
  return like ? sheet : { ...sheet, kind: words[0] ?? sheet.kind }
}
