const LEVELS = ['fumble', 'failure', 'success', 'special', 'critical'] as const
export type Level = (typeof LEVELS)[number]

const ALWAYS_SUCCEEDS = 5
const ALWAYS_FAILS = 96

export const thresholds = (chance: number): { critical: number; special: number; fumble: number } => ({
  critical: Math.max(1, Math.floor((chance + 10) / 20)),
  special: Math.max(1, Math.floor((2 * chance + 5) / 10)),
  fumble: 101 - Math.max(1, Math.floor((110 - chance) / 20)),
})

/** What a d100 roll (100 for 00) achieves at this chance. */
export function levelOf(roll: number, chance: number): Level {
  const { critical, special, fumble } = thresholds(chance)
  if (roll >= ALWAYS_FAILS || roll > Math.max(chance, ALWAYS_SUCCEEDS))
    return roll >= fumble ? 'fumble' : 'failure'
  if (roll <= critical) return 'critical'
  return roll <= special ? 'special' : 'success'
}

export const succeeded = (level: Level): boolean => LEVELS.indexOf(level) >= LEVELS.indexOf('success')

/** The chances that two skills really have against each other: the excess over 100 comes off both. */
export function opposedChances(first: number, second: number): [number, number] {
  const excess = Math.max(0, first - 100, second - 100)
  return [Math.max(0, first - excess), Math.max(0, second - excess)]
}

export type Contest = 'first' | 'second' | 'tie' | 'neither'

export function contestOf(first: Level, second: Level): Contest {
  if (!succeeded(first) && !succeeded(second)) return 'neither'
  if (first === second) return 'tie'
  return LEVELS.indexOf(first) > LEVELS.indexOf(second) ? 'first' : 'second'
}

export const resistanceChance = (active: number, passive: number): number => 50 + 5 * (active - passive)
