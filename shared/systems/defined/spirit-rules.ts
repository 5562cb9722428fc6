import { clamp, minBy, range } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { fold } from '@shared/base/text'
import {
  DEFAULT_RULES,
  kindName,
  MAX_HIT_DICE,
  newSheet,
  tierOfHitDice,
  type Essence,
  type Rules,
  type SpiritRules,
} from '@shared/rules'
import type { CompiledSheet } from './compiled'
import { figuresOf } from './figures'
import { evaluateAs } from './formula/compile'
import { asNumber, typedValue, type Value } from './formula/values'
import { generateFields } from './generate'
import { sheetRulesFrom, type Catalogues } from './sheet-rules'
import { itemsIn, valueIn, wordsOf } from './stored-values'

const USUAL_LEVELS = range(6).map((value) => ({ value, label: '' }))
/** How many steps past the generator's top level a conversion may go. */
const STEPS_BEYOND = 60

/** The levels, and more above them at the pace of the last two. */
function continued(levels: number[]): number[] {
  const [top = 0, below = top - 1] = levels.toReversed()
  return [...levels, ...range(1, STEPS_BEYOND + 1).map((steps) => top + steps * (top - below))]
}

export function spiritRulesFrom(compiled: CompiledSheet, catalogues: Catalogues): SpiritRules {
  const { kinds, powers } = catalogues
  const { strength } = compiled.definition
  const strengthLabel = strength.label.trim() || 'Strength'
  const levels = (strength.levels.length > 0 ? strength.levels : USUAL_LEVELS).map(({ value, label }) => ({
    value,
    label: label.trim() || `${strengthLabel} ${value}`,
  }))
  const formulas = [strength.tier, strength.hitDice].map((text) => compiled.compile(text))
  const lists = compiled.inputs.filter(
    ({ type, abilities, key }) => type === 'list' && (abilities || key === 'powers'),
  )
  const powersList = lists.find(({ key }) => key === 'powers') ?? lists[0]
  // Another system would show players what is secret in this one.
  const openLists = lists.filter(({ key }) => !compiled.byKey.get(key)?.secret)

  function strengthOf(sheet: Sheet, rules: Rules): Pick<Essence, 'tier' | 'hitDice'> {
    const { scope } = figuresOf(compiled, sheet)
    const [tier = null, hitDice = null] = formulas.map((formula) => {
      const { value } = evaluateAs(formula, scope, asNumber)
      return value === null ? null : clamp(value, 0, MAX_HIT_DICE)
    })
    return { tier: tier === null ? tierOfHitDice(hitDice, rules) : Math.floor(tier), hitDice }
  }

  const strengthField = compiled.fields.find(
    ({ field }) => ['number', 'figure'].includes(field.type) && fold(field.label) === fold(strengthLabel),
  )?.field

  function strengthInWords(sheet: Sheet, rules: Rules): string {
    const own = strengthField && figuresOf(compiled, sheet).scope.values.get(strengthField.key)
    if (typeof own === 'number') return `${strengthLabel} ${own}`
    const { tier, hitDice } = strengthOf(sheet, rules)
    return hitDice !== null ? `${hitDice} HD` : tier !== null ? `Tier ${tier}` : ''
  }

  const typicalSheets = byIdentity((house: Rules['house']) =>
    continued(levels.map(({ value }) => value)).map((level) => {
      const fields = generateFields(compiled, { strength: level })
      return { fields, ...strengthOf(newSheet('', fields), { ...DEFAULT_RULES, house }) }
    }),
  )

  /** The typical sheet of the level nearest in tier and then, where both count them, in Hit Dice. */
  function fromEssence({ tier, hitDice, kind, powers: carried }: Essence, rules: Rules): Sheet {
    const apart = (a?: number | null, b?: number | null): number =>
      a == null || b == null ? 0 : Math.abs(a - b)
    const rated = tier === null ? [] : typicalSheets(rules.house).filter((each) => each.tier !== null)
    const nearest = minBy(
      rated,
      (each) => apart(each.tier, tier) + apart(each.hitDice, hitDice) / (MAX_HIT_DICE + 1),
    )
    return newSheet(kind, { ...nearest?.fields, ...(powersList && { [powersList.key]: carried }) })
  }

  function stats(sheet: Sheet): Record<string, Value> {
    const { derived } = figuresOf(compiled, sheet)
    return Object.fromEntries(
      compiled.fields.flatMap(({ field }) => {
        if (field.type === 'list' || field.type === 'paragraph') return []
        const value = field.type === 'figure' ? derived.get(field.key)?.value : valueIn(sheet.fields, field)
        const words = wordsOf(field, (value ?? null) as Value)
        return [[field.key, field.type === 'choice' && words !== null ? typedValue(String(words)) : words]]
      }),
    )
  }

  return {
    ...sheetRulesFrom(compiled, catalogues),
    kinds,
    powers,
    strengthLabel,
    strengthInWords,
    strengths: () => levels,
    generate: ({ kind, strength: level, locked }, random, rules) =>
      newSheet(
        kind,
        generateFields(compiled, { strength: level, locked, random, powers: powers.entries(rules) }),
      ),
    stats,
    toEssence: (sheet, rules) => ({
      ...strengthOf(sheet, rules),
      kind: kindName(kinds, sheet, rules),
      powers: openLists.flatMap((field) => itemsIn(sheet.fields, field)),
    }),
    fromEssence,
  }
}
