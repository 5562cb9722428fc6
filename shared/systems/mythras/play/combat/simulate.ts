import type { Being } from '@shared/campaign'
import { rollTotal, type Random } from '@shared/base/dice'
import { listedNames, type Procedure, type Simulation, type PlayContext } from '@shared/rules'
import { needActor } from '../actor'
import { exchange, type Chooser } from './exchange'
import { begin, DAMAGE_OPTIONS, isOver, standing, takeTurn, targetsOf, type Fight } from './fight'
import { damageOptionOf, newFight } from './store'

const MOST_ROUNDS = 100
const PREFERRED = ['Possess', 'Leech Strength', 'Spirit Lance', 'Turn Back', 'Bleed Essence', 'Psychic Stun']

const byPreference: Chooser = (legal, count) =>
  PREFERRED.flatMap((name) => legal.filter((effect) => effect.name === name)).slice(0, count)

function* fightOn(fight: Fight): Procedure {
  yield* begin(fight)
  for (
    let next = fight.fighters[fight.turn];
    next && !isOver(fight) && fight.round <= MOST_ROUNDS;
    next = fight.fighters[fight.turn]
  ) {
    const fighter = next
    const [weakest] = targetsOf(fight, fighter).sort((a, b) => a.points - b.points)
    const target = fighter.reeling === 0 && weakest
    yield* takeTurn(fight, fighter, () => {
      fighter.holding = !target
      return target ? exchange(fight, [fighter, target], byPreference) : undefined
    })
  }
}

/** The tactics make every choice, so only rolls are asked for. */
function rollThrough(procedure: Procedure, random: Random): void {
  for (let step = procedure.next(); !step.done;) {
    const dice = step.value.kind === 'roll' ? step.value.dice : []
    step = procedure.next(dice.map(({ expression }) => rollTotal(expression, random)))
  }
}

export function simulate(context: PlayContext, sides: [Being[], Being[]]): Simulation {
  const actors = sides.map((side) => side.map((being) => needActor(context, being)))
  const start = newFight(context, actors, damageOptionOf(context))
  const names = actors.map(listedNames)
  const victories = names.map(
    (name, side) => `Victory for ${name}${names[0] === names[1] ? ` (side ${side + 1})` : ''}`,
  )
  return {
    tactics: [
      'Everyone attacks the foe with the fewest points left, and parries while they have an Action Point.',
      `They choose Special Effects in this order: ${PREFERRED.join(', ')}.`,
      `Nobody flees, bargains or casts a spell. Damage: ${DAMAGE_OPTIONS[start.option]}.`,
    ].join(' '),
    fight(random) {
      const fight: Fight = {
        ...start,
        fighters: start.fighters.map((fighter) => ({ ...fighter })),
        events: [],
      }
      rollThrough(fightOn(fight), random)
      if (!isOver(fight)) return `Undecided after ${MOST_ROUNDS} rounds`
      const side = standing(fight)[0]?.side ?? 0
      const possessed = fight.events.some(({ kind, by }) => kind === 'possessed' && by.side === side)
      const infected = fight.events.some(({ kind, to }) => kind === 'infected' && to.side === side)
      return `${victories[side]}${possessed ? ', by possession' : ''}${infected ? ', but infected' : ''}`
    },
  }
}
