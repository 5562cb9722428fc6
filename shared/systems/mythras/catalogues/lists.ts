import type { Catalogue, CataloguePick, Choice, Rules } from '@shared/rules'

export const splitList = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean)

/** A pick that belongs to no catalogue. */
export const freePick = (name: string, detail = ''): CataloguePick => ({
  entryId: null,
  name,
  detail,
  amount: null,
})

export const entryChoices = <Fields>(catalogue: Catalogue<Fields>, rules: Rules): Choice[] =>
  catalogue.entries(rules).map(({ id, name }) => ({ value: id, label: name }))
