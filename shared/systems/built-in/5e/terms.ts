import { mapValues } from 'es-toolkit'

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
}
export type Ability = keyof typeof ABILITY_NAMES
export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[]

export const byAbility = <T>(make: (ability: Ability) => T): Record<Ability, T> =>
  mapValues(ABILITY_NAMES, (_name, ability) => make(ability))

/** The lists of named paragraphs, by field key. */
export const FEATURE_LISTS = {
  powers: 'Traits',
  actions: 'Actions',
  bonusActions: 'Bonus Actions',
  reactions: 'Reactions',
  legendaryActions: 'Legendary Actions',
  mythicActions: 'Mythic Actions',
  lairActions: 'Lair Actions',
  regionalEffects: 'Regional Effects',
}
export type FeatureList = keyof typeof FEATURE_LISTS

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2)

export const proficiencyAt = (cr: number): number => Math.max(2, Math.ceil(cr / 4) + 1)

/** A challenge rating as books print it: 0.25 is "1/4". */
export const ratingOf = (cr: number): string => (cr > 0 && cr < 1 ? `1/${1 / cr}` : String(cr))

export const withSign = (bonus: number): string => (bonus < 0 ? String(bonus) : `+${bonus}`)
