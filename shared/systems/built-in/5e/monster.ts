import type { Sheet } from '@shared/campaign'
import {
  abilityEntries,
  kindName,
  picks,
  type CataloguePick,
  type Rules,
  type SheetRules,
  type SpiritRules,
  type StatEntry,
} from '@shared/rules'
import type { FeatureList } from './terms'

/** A sheet's values by key, with its figures worked out, for writing other tools' files. */
export interface Monster {
  kind: string
  number: (key: string) => number | null
  text: (key: string) => string
  bonuses: (key: 'saves' | 'skills') => CataloguePick[]
  features: (key: FeatureList) => StatEntry[]
}

export function monsterOf(
  sheetRules: SheetRules,
  { kinds, powers }: SpiritRules,
  sheet: Sheet,
  rules: Rules,
): Monster {
  const figures = sheetRules.derive(sheet, rules).map(({ key, value }) => [key, value])
  const values: Sheet['fields'] = { ...sheet.fields, ...Object.fromEntries(figures) }
  return {
    kind: kindName(kinds, sheet, rules),
    number: (key) => (typeof values[key] === 'number' ? values[key] : null),
    text: (key) => String(values[key] ?? ''),
    bonuses: (key) => picks.parse(values[key]),
    features: (key) => picks.parse(values[key]).flatMap((pick) => abilityEntries(powers, pick, rules)),
  }
}
