import { noop, sum } from 'es-toolkit'
import { z } from 'zod'
import type { Being } from '@shared/campaign'
import { sceneTracker, type Blank, type Combatant, type Play, type PlayContext } from '@shared/rules'
import { valueOf } from '../../attributes'
import { actorOf, findActor, type Actor } from '../actor'
import { isBound } from '../bonds'
import { isHelpless, maxPoints, pointsOf, setPoints, stateOf, update, type PoolKey } from '../state'
import { standing, fighterSchema, type DamageOption, type Fight, type Fighter } from './fight'

export const sceneState = sceneTracker({
  /** Kept from one fight to the next. */
  option: z.enum(['magic', 'tenacity', 'physical']).default('magic'),
  fight: z
    .object({ round: z.int(), turnId: z.string(), fighters: z.array(fighterSchema) })
    .nullable()
    .default(null),
})

export const damageOptionOf = (context: PlayContext): DamageOption => sceneState.of(context, null).option

const poolOf = (option: DamageOption): PoolKey => (option === 'tenacity' ? 'tenacity' : 'magic')

/** The figures that a fight reads from a sheet. */
const figuresFor = (actor: Actor, option: DamageOption): string[] => [
  'magicPoints',
  'actionPoints',
  'initiative',
  actor.spirit ? 'spectralCombat' : 'spiritCombat',
  ...(actor.mortal && option === 'physical' ? ['chestHitPoints'] : []),
]

export function blanks(context: PlayContext, being: Being): Blank[] {
  const actor = actorOf(context, being)
  return actor?.blanks(...figuresFor(actor, damageOptionOf(context))) ?? []
}

function fighterOf(
  context: PlayContext,
  actor: Actor,
  option: DamageOption,
  stored: z.input<typeof fighterSchema>,
): Fighter {
  const { away, wounds } = stateOf(context, actor)
  const inBody = actor.mortal && !away && valueOf(actor, 'bodyActionPoints') !== null
  const physical = actor.mortal && option === 'physical'
  const actions = actor.number(inBody ? 'bodyActionPoints' : 'actionPoints')
  return {
    ...fighterSchema.parse(stored),
    actor,
    name: actor.name,
    skill: actor.combat,
    fullActions: Math.max(1, actions),
    helpless: actions <= 0,
    initiativeBonus: actor.number(inBody ? 'bodyInitiative' : 'initiative'),
    points: pointsOf(context, actor, poolOf(option)),
    fullPoints: maxPoints(actor, poolOf(option)) ?? 0,
    wounds: physical ? wounds : null,
    armour: valueOf(actor, 'psychicArmour') ?? 0,
    discorporate: !actor.spirit && away,
    bound: Boolean(actor.spirit) && isBound(context, actor),
  }
}

/** Someone about to enter a fight. Refuses a sheet that lacks a figure. */
export function newFighter(context: PlayContext, actor: Actor, option: DamageOption, side: number): Fighter {
  actor.require(...figuresFor(actor, option))
  return fighterOf(context, actor, option, { id: actor.id, side })
}

export function newFight(
  context: PlayContext,
  sides: Actor[][],
  option: DamageOption,
  say: Fight['say'] = noop,
): Fight {
  const fighters = sides.flatMap((actors, side) =>
    actors.map((actor) => newFighter(context, actor, option, side)),
  )
  return { option, round: 1, fighters, turn: 0, events: [], say }
}

/** The fight under way. Anyone who has left the scene, or whose sheet now lacks a figure, is no longer in it. */
export function currentFight(context: PlayContext, say: Fight['say'] = noop): Fight | null {
  const { option, fight } = sceneState.of(context, null)
  if (!fight) return null
  const present = new Set(context.everyone.map(({ id }) => id))
  const fighters = fight.fighters.flatMap((stored) => {
    const actor = present.has(stored.id) ? findActor(context, stored.id) : undefined
    return actor?.blanks(...figuresFor(actor, option)).length === 0
      ? [fighterOf(context, actor, option, stored)]
      : []
  })
  const turn = fighters.findIndex(({ id }) => id === fight.turnId)
  const firstStanding = fighters.findIndex(({ out }) => !out)
  return { option, round: fight.round, fighters, turn: turn < 0 ? firstStanding : turn, events: [], say }
}

/** Those still in the fight who have been brought to nothing outside it: by the GM, or by what they spent. */
export const spentIn = (context: PlayContext, fight: Fight): Fighter[] =>
  standing(fight).filter(({ actor }) => isHelpless(context, actor))

/** What a fighter has left: "9/12 MP, 2 AP". */
export function leftTo({ option }: Fight, { points, fullPoints, wounds, actions }: Fighter): string {
  const health = wounds
    ? `${sum(Object.values(wounds))} damage`
    : `${points}/${fullPoints} ${option === 'tenacity' ? 'Tenacity' : 'MP'}`
  return `${health}, ${actions} AP`
}

export function combatants(context: PlayContext): Combatant[] {
  const fight = currentFight(context)
  if (!fight) return []
  return fight.fighters.map((fighter, index) => {
    const { id, name, side, out } = fighter
    return { id, name, side, out, left: out ? 'Out' : leftTo(fight, fighter), acting: index === fight.turn }
  })
}

export function storeFight(play: Play, { option, round, fighters, turn }: Fight): void {
  for (const { actor, points, wounds } of fighters) {
    setPoints(play, actor, points, poolOf(option))
    if (wounds) update(play, actor, { wounds })
  }
  const stored = fighters.map((fighter) => fighterSchema.parse(fighter))
  sceneState.set(play, null, { option, fight: { round, turnId: fighters[turn]?.id ?? '', fighters: stored } })
}
