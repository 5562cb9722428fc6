import type { SheetDefinition, SystemDefinition } from '@shared/campaign'
import type { Variable } from './formula/names'
import { boundFormula, type Side } from './formula/text'

type Replace = (formula: string, side: Side, variables: Variable[]) => string

/** The definition with each of its formulas replaced. */
export function mapFormulas(definition: SystemDefinition, replace: Replace): SystemDefinition {
  function sheet(side: Side): SheetDefinition {
    const { fields, sections, pools, rolls } = definition[side]
    const each = (formula: string, ...variables: Variable[]): string => replace(formula, side, variables)
    return {
      fields: fields.map((field) => ({
        ...field,
        formula: each(field.formula),
        shownIf: each(field.shownIf),
        from: each(field.from, 'strength'),
        to: each(field.to, 'strength'),
      })),
      sections,
      pools: pools.map((pool) => ({ ...pool, formula: each(pool.formula) })),
      rolls: rolls.map((roll) => ({
        ...roll,
        dice: each(roll.dice, 'chosen'),
        target: each(roll.target, 'chosen'),
        degrees: roll.degrees.map((degree) => ({
          ...degree,
          formula: each(degree.formula, 'chosen', 'target'),
        })),
      })),
    }
  }
  const { strength } = definition
  return {
    ...definition,
    spirit: sheet('spirit'),
    mortal: sheet('mortal'),
    strength: {
      ...strength,
      tier: replace(strength.tier, 'spirit', []),
      hitDice: replace(strength.hitDice, 'spirit', []),
    },
  }
}

/** Every formula, or those of one side. */
export function formulasIn(definition: SystemDefinition, only?: Side): string[] {
  const found: string[] = []
  mapFormulas(definition, (formula, side) => {
    if (side === (only ?? side)) found.push(formula)
    return formula
  })
  return found
}

/** The definition with keys for every name that now leads somewhere. Do this before a label changes. */
export const withFormulasBound = (definition: SystemDefinition): SystemDefinition =>
  mapFormulas(definition, (formula, side, variables) => boundFormula(definition, side, formula, variables))
