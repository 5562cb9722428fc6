import type { Being, Campaign, Id } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { findBeing } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { contextFor } from '../context'

/** Standard deviations either side of a mean that hold 95% of a normal distribution. */
const Z = 1.96
const PROGRESS_REPORTS = 50

export interface FightRequest {
  systemId: string
  sides: [Id[], Id[]]
  fights: number
  seed: string
}

export interface Verdict {
  fights: number
  tactics: string
  /** Likeliest first. */
  endings: { ending: string; chance: number; margin: number }[]
}

/** The further end of Wilson's 95% interval, which unlike the usual formula is not 0 for a fight won every time. */
export function marginOfError(times: number, trials: number): number {
  const centre = (times + Z ** 2 / 2) / (trials + Z ** 2)
  const half = (Z * Math.sqrt((times * (trials - times)) / trials + Z ** 2 / 4)) / (trials + Z ** 2)
  return Math.abs(centre - times / trials) + half
}

/** Fights the same spirit combat many times, from everyone's present state. */
export function simulateFights(
  campaign: Campaign,
  { systemId, sides, fights, seed }: FightRequest,
  onProgress?: (done: number) => void,
): Verdict {
  const system = findSystem(campaign, systemId)
  if (!system?.play?.simulate) throw new InputError('These rules have no spirit combat.')
  if (sides.some((side) => side.length === 0)) throw new InputError('A fight needs someone on each side.')
  const beings = (ids: Id[]): Being[] => ids.flatMap((id) => findBeing(campaign, id) ?? [])
  const { tactics, fight } = system.play.simulate(contextFor(campaign, system), [
    beings(sides[0]),
    beings(sides[1]),
  ])
  const random = seeded(seed)
  const counts = new Map<string, number>()
  for (let fought = 1; fought <= fights; fought++) {
    const ending = fight(random)
    counts.set(ending, (counts.get(ending) ?? 0) + 1)
    if (fought % Math.ceil(fights / PROGRESS_REPORTS) === 0) onProgress?.(fought / fights)
  }
  const endings = [...counts]
    .map(([ending, times]) => ({ ending, chance: times / fights, margin: marginOfError(times, fights) }))
    .sort((a, b) => b.chance - a.chance)
  return { fights, tactics, endings }
}
