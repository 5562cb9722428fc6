import { chooseOne, rollOne, type MaybeProcedure, type Procedure } from '@shared/rules'
import type { Ability } from '../../catalogues/abilities'
import { Level, opposed, resist, type Rolled } from '../contests'
import { canPossess } from '../afflictions/possession'
import { canUse, harm, restrainerOf, takeOut, type Fight, type Fighter } from './fight'

/** An exchange as seen by whoever won Special Effects in it. */
export interface Clash {
  fight: Fight
  winner: Fighter
  loser: Fighter
  role: 'attacker' | 'defender'
  critical: boolean
  loserLevel: Level
  attack: Rolled
  /** The attack succeeded and was not parried. */
  lands: boolean
}

export interface SpecialEffect {
  name: string
  hint: string
  /** Without one, either may choose it. */
  role?: Clash['role']
  allowed?(clash: Clash): unknown
  /** Missing from the two that only alter the damage. */
  apply?(clash: Clash): MaybeProcedure
}

const mortalOnSpirit = ({ winner, loser }: Clash): unknown => winner.actor.mortal && loser.actor.spirit

const abilitiesInUse = (fighter: Fighter): Ability[] =>
  [...new Set(fighter.actor.spirit?.powers.flatMap(({ ability }) => ability ?? []))].filter(({ baseId }) =>
    canUse(fighter, baseId),
  )

/** Why a fighter cannot leave, if it cannot. */
export function heldBecause(fight: Fight, fighter: Fighter): string | undefined {
  const restrainer = restrainerOf(fight, fighter)
  if (restrainer) return `${fighter.name} is restrained by ${restrainer.name}.`
  const lost = fighter.discorporate && !fighter.actor.knows('trance')
  return lost ? `Without Trance, ${fighter.name} cannot find the way back.` : undefined
}

function* overcomes(label: string, { loser, attack }: Clash): Procedure<boolean> {
  return (yield* resist(label, loser.actor.skill('willpower'), attack)).lost
}

export const LEECH_STRENGTH: SpecialEffect = {
  name: 'Leech Strength',
  hint: 'Gain the points that the foe loses',
  role: 'attacker',
  allowed: ({ critical, lands }) => critical && lands,
}

export const SPIRIT_LANCE: SpecialEffect = {
  name: 'Spirit Lance',
  hint: 'Roll damage twice and keep the better',
  role: 'attacker',
  allowed: ({ lands }) => lands,
}

const SPECIAL_EFFECTS: SpecialEffect[] = [
  {
    name: 'Bleed Essence',
    hint: 'The foe loses a point each cycle',
    allowed: ({ critical, loser }) => critical && !loser.bleeding,
    apply({ loser }) {
      loser.bleeding = true
    },
  },
  {
    name: 'Compel Bargain',
    hint: 'Influence against Willpower, to end it with a deed owed',
    role: 'attacker',
    *apply({ fight, winner, loser }) {
      const { won } = yield* opposed(
        'Compel Bargain',
        winner.actor.skill('influence'),
        loser.actor.skill('willpower'),
      )
      if (won) takeOut(fight, 'compelled', loser, winner, `${loser.name} yields.`)
    },
  },
  {
    name: 'Drive Off',
    hint: 'The spirit resists the attack roll or leaves',
    role: 'attacker',
    allowed: mortalOnSpirit,
    *apply(clash) {
      const { fight, winner, loser } = clash
      if (yield* overcomes('Drive Off', clash))
        takeOut(fight, 'left', loser, winner, `${loser.name} is driven off.`)
    },
  },
  LEECH_STRENGTH,
  {
    name: 'Obscure',
    hint: 'Stay unseen by the attacker until you strike back',
    role: 'defender',
    allowed: ({ critical, winner, loser }) => critical && !loser.blindTo.includes(winner.id),
    apply({ winner, loser }) {
      loser.blindTo = [...loser.blindTo, winner.id]
    },
  },
  {
    name: 'Possess',
    hint: 'The mortal resists the attack roll or is possessed',
    role: 'attacker',
    allowed: ({ winner, loser }) => loser.actor.mortal && canPossess(winner.actor, winner.suppressed),
    *apply(clash) {
      const { fight, winner, loser } = clash
      if (yield* overcomes('Possess', clash))
        takeOut(fight, 'possessed', loser, winner, `${loser.name} is overcome.`)
    },
  },
  {
    name: 'Psychic Stun',
    hint: 'The foe misses a turn',
    apply({ loser }) {
      loser.stunned++
    },
  },
  {
    name: 'Restrain',
    hint: 'The spirit cannot flee or turn on another',
    allowed: (clash) => mortalOnSpirit(clash) && clash.loser.restrainedBy !== clash.winner.id,
    apply({ winner, loser }) {
      loser.restrainedBy = winner.id
    },
  },
  SPIRIT_LANCE,
  {
    name: 'Sunder Binding',
    hint: 'Break the binding that the spirit came from',
    allowed: ({ loser, loserLevel }) => loser.bound && loserLevel === Level.fumble,
    apply({ fight, winner, loser }) {
      loser.bound = false
      fight.events.push({ kind: 'unbound', to: loser, by: winner })
    },
  },
  {
    name: 'Suppress Ability',
    hint: 'Stop one of the spirit’s abilities',
    allowed: (clash) => mortalOnSpirit(clash) && abilitiesInUse(clash.loser).length > 0,
    *apply({ fight, loser }) {
      const ability = yield* chooseOne('Suppress which ability?', abilitiesInUse(loser))
      loser.suppressed = [...loser.suppressed, ability.baseId]
      fight.say(`${loser.name} cannot use ${ability.name} for the rest of the fight.`)
    },
  },
  {
    name: 'Turn Back',
    hint: 'The attacker takes its own Spirit Damage',
    role: 'defender',
    *apply({ fight, winner, loser }) {
      yield* harm(fight, loser, winner, yield* rollOne('Damage turned back', loser.actor.damage))
    },
  },
  {
    name: 'Withdraw',
    hint: 'Leave the fight',
    role: 'defender',
    allowed: ({ fight, winner }) => !heldBecause(fight, winner),
    apply({ fight, winner, loser }) {
      takeOut(fight, 'left', winner, loser, `${winner.name} withdraws.`)
    },
  },
]

export const legalEffects = (clash: Clash): SpecialEffect[] =>
  SPECIAL_EFFECTS.filter(
    ({ role = clash.role, allowed }) => role === clash.role && (!allowed || allowed(clash)),
  )
