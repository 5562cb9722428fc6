import {
  pickSchema,
  type Catalogue,
  type CataloguePick,
  type Choice,
  type Entry,
  type Rules,
} from '@shared/rules'

export const splitList = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean)

export const pickOf = ({ id, name }: { id: string | null; name: string }, detail = ''): CataloguePick =>
  pickSchema.parse({ entryId: id, name, detail })

/** A pick's entry. One that was typed, imported or converted has only its name to go by. */
export const entryOf = <Fields>(
  catalogue: Catalogue<Fields>,
  { entryId, name }: CataloguePick,
  rules: Rules,
): Entry<Fields> | undefined => catalogue.find(rules, entryId) ?? catalogue.find(rules, name)

export const entryChoices = <Fields>(catalogue: Catalogue<Fields>, rules: Rules): Choice[] =>
  catalogue.entries(rules).map(({ id, name }) => ({ value: id, label: name }))
