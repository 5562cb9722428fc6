import { meanBy, range } from 'es-toolkit'
import { roll, type Odds, type Procedure } from '@shared/rules'
import { beats, d100For, excessOf, rolledAt, stepsOf, type Rating } from '../contests'
import { foesOf, spendAction, standing, takeOut, type Fight, type Fighter } from './fight'

const D100 = range(1, 101)
const [ESCAPES, TRAPPED] = ['Escapes', 'Stays trapped']

/** The foes roll independently, so the chance of beating them all is a product for each roll of one's own. */
function escapeOdds(own: Rating, foes: Rating[], excess: number): Odds[] {
  const chanceWith = (ownRoll: number): number =>
    foes.reduce((chance, foe) => {
      const beaten = D100.filter((foeRoll) =>
        beats(rolledAt(own, ownRoll, excess), rolledAt(foe, foeRoll, excess)),
      )
      return (chance * beaten.length) / D100.length
    }, 1)
  const chance = meanBy(D100, chanceWith)
  const failures = foes.map(() => 96)
  return [
    { outcome: ESCAPES, chance, example: [1, ...failures] },
    { outcome: TRAPPED, chance: 1 - chance, example: [96, ...failures] },
  ]
}

function* outrun(fighter: Fighter, foes: Fighter[]): Procedure<boolean> {
  const own = fighter.actor.knows('trance') ? fighter.actor.skill('trance') : fighter.skill
  const theirs = foes.map(({ skill }) => skill)
  const excess = excessOf(own, ...theirs)
  const escapes = ([ownRoll = 0, ...rolls]: number[]): boolean =>
    theirs.every((foe, index) =>
      beats(rolledAt(own, ownRoll, excess), rolledAt(foe, rolls[index] ?? 0, excess)),
    )
  const rolls = yield* roll({
    label: `${fighter.name} flees`,
    dice: [own, ...theirs].map(d100For),
    steps: stepsOf([own, ...theirs], excess),
    outcome: (totals) => (escapes(totals) ? ESCAPES : TRAPPED),
    odds: escapeOdds(own, theirs, excess),
  })
  return escapes(rolls)
}

/** One of the larger side gets away under cover, and a mortal in the flesh runs. Anyone else must roll. */
export function* flee(fight: Fight, fighter: Fighter): Procedure {
  spendAction(fighter)
  const foes = foesOf(fight, fighter)
  const covered = standing(fight).length > 2 * foes.length
  const onFoot = fighter.actor.mortal && !fighter.discorporate
  if (covered || onFoot || (yield* outrun(fighter, foes)))
    takeOut(fight, 'left', fighter, foes[0] ?? fighter, `${fighter.name} gets away.`)
}
