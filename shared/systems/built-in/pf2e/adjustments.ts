/** What makes a creature elite or weak. Foundry saves only the word, and works out the rest. */
export interface Adjustment {
  /** Added to its AC, attacks, DCs, saves, Perception and skills, and to its strikes' damage. */
  step: number
  level: number
  hp: number
  /** What is left for the GM to apply, as an ability. */
  reminders: { name: string; detail: string }[]
}

const reminder = (name: string, more: string): Adjustment['reminders'] => [
  {
    name,
    detail: `Its other abilities and spells deal 2 ${more} damage, or 4 ${more} if their use is limited.`,
  },
]

/** The changes to a creature that starts at this level. */
export function adjustmentOf(word: string, level: number): Adjustment {
  if (word === 'elite')
    return {
      step: 2,
      level: level < 1 ? 2 : 1,
      hp: level < 2 ? 10 : level < 5 ? 15 : level < 20 ? 20 : 30,
      reminders: reminder('Elite', 'more'),
    }
  if (word === 'weak')
    return {
      step: -2,
      level: level === 1 ? -2 : -1,
      hp: level < 1 ? 0 : level < 3 ? -10 : level < 6 ? -15 : level < 21 ? -20 : -30,
      reminders: reminder('Weak', 'less'),
    }
  return { step: 0, level: 0, hp: 0, reminders: [] }
}
