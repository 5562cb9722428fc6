import type { Rules } from '@shared/rules'
import { combatRules } from './house'
import { contestOf, type Level } from './percentile'

export interface Blow {
  doubled: boolean
  ignoresArmour: boolean
}

/** The blow, if any, that each side lands in one round of spirit combat. */
export function blowsOf(first: Level, second: Level, rules: Rules): [Blow | null, Blow | null] {
  const on = (key: Parameters<typeof combatRules.get>[1]): boolean => combatRules.get(rules, key)
  const contest = contestOf(first, second)
  const both = contest === 'tie' && on('tiesHurt')
  const blow = (level: Level): Blow => ({
    doubled: (level === 'special' || level === 'critical') && on('specialDoubles'),
    ignoresArmour: level === 'critical' && on('criticalPierces'),
  })
  return [
    both || contest === 'first' ? blow(first) : null,
    both || contest === 'second' ? blow(second) : null,
  ]
}

export const damageDice = (usual: string, { doubled }: Blow): string =>
  doubled ? `${usual}+${usual}` : usual

export const damageTaken = (rolled: number, armour: number, { ignoresArmour }: Blow): number =>
  Math.max(0, rolled - (ignoresArmour ? 0 : armour))
