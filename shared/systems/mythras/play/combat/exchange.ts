import { roll, type Procedure } from '@shared/rules'
import { counted } from '@shared/base/text'
import { d100For, excessOf, Level, levelOf, levelsWon, rolledAt, stepsOf } from '../contests'
import { LEECH_STRENGTH, legalEffects, SPIRIT_LANCE, type Clash, type SpecialEffect } from './effects'
import { canUse, harm, spendAction, type Fight, type Fighter } from './fight'

/** Who chooses Special Effects: the GM, or a simulation's tactics. */
export type Chooser = (
  legal: SpecialEffect[],
  count: number,
  clash: Clash,
) => Procedure<SpecialEffect[]> | SpecialEffect[]

const isLanding = (attack: Level, parry: Level): boolean => attack >= Level.success && parry < Level.success

function describe(attack: Level, parry: Level): string {
  const [offence, defence] = [levelsWon(attack, parry), levelsWon(parry, attack)]
  const blow = attack < Level.success ? 'Miss' : isLanding(attack, parry) ? 'Hit' : 'Parried'
  if (offence + defence === 0) return blow
  return `${blow}, ${offence ? 'attacker' : 'defender'} gains ${counted(offence + defence, 'effect')}`
}

function* strike(fight: Fight, attacker: Fighter, defender: Fighter, effects: SpecialEffect[]): Procedure {
  const expression = attacker.actor.damage
  const labels = effects.includes(SPIRIT_LANCE) ? ['First roll', 'Second roll'] : [expression]
  const rolls = yield* roll({ label: 'Spirit Damage', dice: labels.map((label) => ({ label, expression })) })
  const dealt = yield* harm(fight, defender, attacker, Math.max(...rolls))
  const feeds = canUse(attacker, 'cannibalistic') && (defender.actor.spirit || defender.discorporate)
  const gained = Math.min(dealt, attacker.fullPoints - attacker.points)
  if (gained > 0 && (feeds || effects.includes(LEECH_STRENGTH))) {
    attacker.points += gained
    fight.say(`${attacker.name} absorbs ${gained}, and has ${attacker.points}.`)
  }
}

/** One attack, parried if the defender wants to and has an Action Point. */
export function* exchange(
  fight: Fight,
  [attacker, defender]: [Fighter, Fighter],
  choose: Chooser,
  { parried = true } = {},
): Procedure {
  const parries = parried && defender.actions > 0
  spendAction(attacker)
  if (parries) spendAction(defender)
  defender.blindTo = defender.blindTo.filter((id) => id !== attacker.id)

  const skills = parries ? [attacker.skill, defender.skill] : [attacker.skill]
  const excess = parries ? excessOf(...skills) : 0
  const parryLevel = (d100?: number): Level =>
    d100 === undefined || !parries ? Level.failure : levelOf(defender.skill.value - excess, d100)
  const levelsOf = ([first = 0, second]: number[]): [Level, Level] => [
    levelOf(attacker.skill.value - excess, first),
    parryLevel(second),
  ]
  const [attackRoll = 0, parryRoll] = yield* roll({
    label: `${attacker.name} attacks ${defender.name}${parries ? '' : ', who does not parry'}`,
    dice: skills.map(d100For),
    steps: stepsOf(skills, excess),
    outcome: (totals) => describe(...levelsOf(totals)),
    headline: { label: 'The attack hits', counts: (totals) => isLanding(...levelsOf(totals)) },
  })
  const attack = rolledAt(attacker.skill, attackRoll, excess)
  const parry = parryLevel(parryRoll)
  const lands = isLanding(attack.level, parry)

  const offensive = attack.level > parry
  const [winner, loser] = offensive ? [attacker, defender] : [defender, attacker]
  const [level, loserLevel] = offensive ? [attack.level, parry] : [parry, attack.level]
  const role = offensive ? 'attacker' : 'defender'
  const clash: Clash = {
    fight,
    winner,
    loser,
    role,
    critical: level === Level.critical,
    loserLevel,
    attack,
    lands,
  }
  const count = levelsWon(level, loserLevel)
  const legal = count > 0 ? legalEffects(clash) : []
  const choice = count > 0 ? choose(legal, count, clash) : []
  const chosen = Array.isArray(choice) ? choice : yield* choice
  if (chosen.length > 0) fight.say(`${winner.name} chooses ${chosen.map(({ name }) => name).join(', ')}.`)

  if (offensive && count > 0 && defender.actor.mortal && canUse(attacker, 'disease'))
    fight.events.push({ kind: 'infected', to: defender, by: attacker })
  if (lands) yield* strike(fight, attacker, defender, chosen)
  // In the table's order, which leaves Withdraw for last.
  for (const effect of legal) if (chosen.includes(effect) && !loser.out) yield* effect.apply?.(clash) ?? []
}
