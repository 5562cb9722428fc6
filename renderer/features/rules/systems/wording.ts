import {
  FIELD_PLACES,
  type FieldDefinition,
  type RollDefinition,
  type SheetDefinition,
} from '@shared/campaign'

export const TYPE_NAMES: Record<FieldDefinition['type'], string> = {
  number: 'A number',
  dice: 'Dice',
  text: 'A few words',
  paragraph: 'A paragraph',
  choice: 'A choice',
  list: 'A list',
  figure: 'A formula',
}

export const ROLL_NAMES: Record<RollDefinition['type'], { name: string; target: string }> = {
  against: { name: 'Reach a number', target: 'Number to reach' },
  under: { name: 'Roll under', target: 'Number to roll at or under' },
  successes: { name: 'Count successes', target: 'Each die must reach' },
  total: { name: 'Just the total', target: '' },
}

export const PLACE_NAMES: Record<(typeof FIELD_PLACES)[number], string> = {
  subtitle: 'Under the name',
  row: 'Stat row',
  lines: 'Lines',
  unlisted: 'Not on the statblock',
}

/** Where a statblock puts a field whose section is gone, in case that was secret. */
export const NO_SECTION = 'For the GM'

export const placesOf = ({ sections }: SheetDefinition): { value: string; label: string }[] => [
  ...FIELD_PLACES.map((value) => ({ value, label: PLACE_NAMES[value] })),
  ...sections.map(({ key, label }) => ({ value: key, label: label || key })),
]

type Show = (formula: string) => string

export function describeField({ type, formula, options, from, to }: FieldDefinition, show: Show): string {
  if (type === 'figure') return `= ${show(formula)}`
  if (type === 'choice' && options.length > 0)
    return options.map(({ key, label }) => label || key).join(' · ')
  if (type === 'list' || !from) return TYPE_NAMES[type]
  return `${TYPE_NAMES[type]}, ${to ? `from ${show(from)} to ${show(to)}` : `generated as ${show(from)}`}`
}

export function describeRoll({ type, dice, target }: RollDefinition, show: Show): string {
  const number = show(target) || 'a number that you give'
  return {
    against: `${show(dice)}, to reach ${number}`,
    under: `${show(dice)}, at or under ${number}`,
    successes: `${show(dice)}, counting each die that reaches ${number}`,
    total: show(dice),
  }[type]
}
