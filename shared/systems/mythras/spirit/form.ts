import type { Sheet } from '@shared/campaign'
import { inputsOf, type Field, type Rules } from '@shared/rules'
import { abilityChoices, kinds } from '../catalogues/kinds'
import { BODY } from '../fields'
import { buildOf, hasAbility, LISTS, spiritSheet } from './sheet'

export function spiritForm(sheet: Sheet | null, rules: Rules): Field[] {
  if (!sheet) {
    const innate = kinds.entries(rules).flatMap((kind) => kind.innate)
    return inputsOf(spiritSheet.fields, rules, { options: { lacks: abilityChoices(innate, rules) } })
  }
  const build = buildOf(sheet, rules)
  const { kind, fields } = build
  const innate = kind?.innate ?? []
  const lacks = abilityChoices(innate, rules).filter(({ value }) => innate.includes(value))
  const hasBody = kind?.hosted || BODY.some((key) => fields[key] !== null)
  return inputsOf(spiritSheet.fields, rules, {
    options: { lacks },
    shown: {
      int: kind?.mind !== 'INS' || fields.int !== null,
      ins: kind?.mind !== 'INT' || fields.ins !== null,
      lacks: lacks.length > 0,
      ...Object.fromEntries(
        Object.entries(LISTS).map(([ability, list]) => [list, hasAbility(build, ability)]),
      ),
      ...Object.fromEntries(BODY.map((key) => [key, hasBody])),
    },
  })
}
