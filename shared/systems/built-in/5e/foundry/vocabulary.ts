import type { Ability, FeatureList } from '../terms'

// The keys of `CONFIG.DND5E`, as of dnd5e 5.3.

export const SIZES: Record<string, string> = {
  tiny: 'Tiny',
  sm: 'Small',
  med: 'Medium',
  lg: 'Large',
  huge: 'Huge',
  grg: 'Gargantuan',
}

export const SKILLS: [key: string, name: string, ability: Ability][] = [
  ['acr', 'Acrobatics', 'dex'],
  ['ani', 'Animal Handling', 'wis'],
  ['arc', 'Arcana', 'int'],
  ['ath', 'Athletics', 'str'],
  ['dec', 'Deception', 'cha'],
  ['his', 'History', 'int'],
  ['ins', 'Insight', 'wis'],
  ['itm', 'Intimidation', 'cha'],
  ['inv', 'Investigation', 'int'],
  ['med', 'Medicine', 'wis'],
  ['nat', 'Nature', 'int'],
  ['prc', 'Perception', 'wis'],
  ['prf', 'Performance', 'cha'],
  ['per', 'Persuasion', 'cha'],
  ['rel', 'Religion', 'int'],
  ['slt', 'Sleight of Hand', 'dex'],
  ['ste', 'Stealth', 'dex'],
  ['sur', 'Survival', 'wis'],
]

/** The type of activation that puts an item in each list. */
export const ACTIVATIONS: Record<FeatureList, string> = {
  powers: '',
  actions: 'action',
  bonusActions: 'bonus',
  reactions: 'reaction',
  legendaryActions: 'legendary',
  mythicActions: 'mythic',
  lairActions: 'lair',
  regionalEffects: '',
}

const words = (text: string): string[] => text.split(' ')

export const CREATURE_TYPES = words(
  'aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead',
)
export const DAMAGE_TYPES = words(
  'acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder',
)
export const PHYSICAL_DAMAGE = words('bludgeoning piercing slashing')
export const CONDITIONS = words(
  'blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned prone restrained stunned unconscious',
)
export const MOVEMENTS = words('burrow climb fly swim')
export const SENSES = words('blindsight darkvision tremorsense truesight')

/** What gets past a resistance to physical damage, besides magic (`mgc`). */
export const MATERIALS = { ada: 'adamantine', sil: 'silvered' }

/** The languages whose keys are not their names. */
export const LANGUAGES = new Map([
  ['cant', 'Thieves’ Cant'],
  ['deep', 'Deep Speech'],
  ['sign', 'Common Sign Language'],
])
