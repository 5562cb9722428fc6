import type { Being, Json } from '@shared/campaign'
import { isSpirit, kindName, nameOf, pickName, pickSchema, type Field, type Rules } from '@shared/rules'
import { sheetsOf } from './convert'
import { formOf } from './forms'

function wordsIn(value: Json | undefined, field: Field, rules: Rules): string[] {
  if (typeof value === 'string') {
    const option = field.type === 'choice' && field.options.find((each) => each.value === value)
    return [option ? option.label : nameOf(value, rules)]
  }
  const picks = field.type === 'picks' ? pickSchema.array().safeParse(value).data : undefined
  return picks?.flatMap((pick) => [pickName(pick, rules), pick.detail]) ?? []
}

/** The words on a being's sheets, to search: its kinds, every text and pick, and the powers that its kind gives it. */
export const sheetWords = (being: Being, rules: Rules): string[] =>
  sheetsOf(being, rules)
    .flatMap(({ system: { spirit, mortal }, sheet }) => [
      kindName(spirit.kinds, sheet, rules),
      ...formOf(isSpirit(being) ? spirit : mortal, rules).flatMap((field) =>
        field.key in sheet.fields ? wordsIn(sheet.fields[field.key], field, rules) : [],
      ),
      ...((isSpirit(being) && spirit.innatePowers?.(sheet, rules)) || []).map(({ name }) => name),
    ])
    .filter(Boolean)
