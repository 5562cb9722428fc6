import type { Being } from '@shared/campaign'
import { rollTotal, type Random } from '@shared/base/dice'
import { listedNames, type Rules, type Simulation, type PlayContext } from '@shared/rules'
import { blowsOf, damageDice, damageTaken, type Blow } from '../exchange'
import { levelOf, opposedChances } from '../percentile'
import { hitPointsOf } from './defeat'
import { fighterOf, type Fighter } from './sheets'
import { magicPointsOf } from './state'

const MOST_ROUNDS = 200

type Combatant = Fighter & { left: { magic: number; body: number } }

const standing = (side: Combatant[]): Combatant[] =>
  side.filter(({ left }) => left.magic > 0 && left.body > 0)

function exchange(first: Combatant, second: Combatant, random: Random, rules: Rules): void {
  const [ours, theirs] = opposedChances(first.spiritCombat, second.spiritCombat)
  const blows = blowsOf(levelOf(random.int(1, 100), ours), levelOf(random.int(1, 100), theirs), rules)
  const land = (blow: Blow | null, striker: Combatant, { armour, left }: Combatant): void => {
    if (!blow) return
    const damage = damageTaken(rollTotal(damageDice(striker.spiritDamage, blow), random), armour, blow)
    left[striker.hurtsBody && left.body < Infinity ? 'body' : 'magic'] -= damage
  }
  land(blows[0], first, second)
  land(blows[1], second, first)
}

const wins = (side: Being[]): string => `${listedNames(side)} ${side.length === 1 ? 'wins' : 'win'}`

export function simulate(context: PlayContext, sides: [Being[], Being[]]): Simulation {
  const { rules } = context
  const starts = sides.map((side) =>
    side.map((being) => ({
      ...fighterOf(context, being),
      left: { magic: magicPointsOf(context, being), body: hitPointsOf(context, being) },
    })),
  )
  const [firstWins, secondWins] = [wins(sides[0]), wins(sides[1])]
  const alike = firstWins === secondWins

  return {
    tactics:
      'Everyone starts as they are now and fights to the end, without spells, weapons or flight. The larger side spreads itself evenly over the smaller, and every pair rolls each round.',
    fight(random) {
      let [ours = [], theirs = []] = starts.map((side) =>
        standing(side).map((each) => ({ ...each, left: { ...each.left } })),
      )
      for (let round = 0; round < MOST_ROUNDS && ours.length > 0 && theirs.length > 0; round++) {
        for (let pair = 0; pair < Math.max(ours.length, theirs.length); pair++)
          exchange(
            ours[pair % ours.length] as Combatant,
            theirs[pair % theirs.length] as Combatant,
            random,
            rules,
          )
        ours = standing(ours)
        theirs = standing(theirs)
      }
      if (ours.length > 0 && theirs.length > 0) return `Undecided after ${MOST_ROUNDS} rounds`
      if (ours.length > 0) return alike ? 'The first side wins' : firstWins
      if (theirs.length > 0) return alike ? 'The second side wins' : secondWins
      return 'Both sides fall'
    },
  }
}
