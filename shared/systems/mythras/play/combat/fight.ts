import { z } from 'zod'
import { step } from '@shared/base/explained'
import { roll, rollOne, type MaybeProcedure, type Procedure } from '@shared/rules'
import { counted, signed } from '@shared/base/text'
import type { Actor } from '../actor'
import type { Rating } from '../contests'
import { CHEST, rollLocation, wounded, woundOf, type HitLocation } from '../afflictions/wounds'

export const DAMAGE_OPTIONS = {
  magic: 'Magic Points',
  tenacity: 'Tenacity',
  physical: 'Physical damage',
} as const
export type DamageOption = keyof typeof DAMAGE_OPTIONS

/** What a fight remembers about one fighter between actions. */
export const fighterSchema = z.object({
  id: z.string(),
  side: z.int(),
  initiative: z.number().default(0),
  actions: z.number().default(0),
  /** Keeping its Action Points for parries until the round ends. */
  holding: z.boolean().default(false),
  /** Turns that it will miss. */
  stunned: z.int().default(0),
  /** Turns in which a serious wound stops it attacking. */
  reeling: z.int().default(0),
  bleeding: z.boolean().default(false),
  restrainedBy: z.string().nullable().default(null),
  blindTo: z.array(z.string()).default([]),
  suppressed: z.array(z.string()).default([]),
  out: z.boolean().default(false),
})

export interface Fighter extends z.infer<typeof fighterSchema> {
  actor: Actor
  name: string
  skill: Rating
  fullActions: number
  /** Cursed down to no Action Points. */
  helpless: boolean
  initiativeBonus: number
  /** Magic Points or Tenacity. */
  points: number
  fullPoints: number
  /** Hit Points lost, for one who takes physical damage. */
  wounds: Record<string, number> | null
  armour: number
  discorporate: boolean
  bound: boolean
}

/** Something that outlasts the fight. The table acts on it; a simulation only counts it. */
export interface FightEvent {
  kind: 'defeated' | 'possessed' | 'compelled' | 'infected' | 'unbound' | 'left'
  to: Fighter
  by: Fighter
}

/** A fight as plain values, changed in place, so that the table and the simulation run the same rules. */
export interface Fight {
  option: DamageOption
  round: number
  /** In order of initiative. */
  fighters: Fighter[]
  /** The index of whoever acts now. */
  turn: number
  events: FightEvent[]
  say(line: string): void
}

export const standing = (fight: Fight): Fighter[] => fight.fighters.filter(({ out }) => !out)

export const foesOf = (fight: Fight, { side }: Fighter): Fighter[] =>
  standing(fight).filter((other) => other.side !== side)

export const isOver = (fight: Fight): boolean => new Set(standing(fight).map(({ side }) => side)).size < 2

export const canUse = ({ actor, suppressed }: Fighter, abilityId: string): boolean =>
  !suppressed.includes(abilityId) && actor.has(abilityId)

export const restrainerOf = (fight: Fight, fighter: Fighter): Fighter | undefined =>
  foesOf(fight, fighter).find(({ id }) => id === fighter.restrainedBy)

export function targetsOf(fight: Fight, fighter: Fighter): Fighter[] {
  const restrainer = restrainerOf(fight, fighter)
  return (restrainer ? [restrainer] : foesOf(fight, fighter)).filter(
    ({ id }) => !fighter.blindTo.includes(id),
  )
}

export function takeOut(
  fight: Fight,
  kind: FightEvent['kind'],
  to: Fighter,
  by: Fighter,
  line: string,
): void {
  to.out = true
  fight.events.push({ kind, to, by })
  fight.say(line)
}

const defeat = (fight: Fight, loser: Fighter, victor: Fighter): void =>
  takeOut(fight, 'defeated', loser, victor, `${loser.name} is defeated.`)

function drain(fight: Fight, victim: Fighter, by: Fighter, damage: number): number {
  const taken = Math.min(victim.points, damage)
  victim.points -= taken
  const unit = fight.option === 'tenacity' ? 'Tenacity Point' : 'Magic Point'
  fight.say(`${victim.name} loses ${counted(taken, unit)}, and has ${victim.points} left.`)
  if (victim.points === 0) defeat(fight, victim, by)
  return taken
}

function wound(fight: Fight, victim: Fighter, by: Fighter, location: HitLocation, damage: number): string {
  victim.wounds = wounded(victim.wounds ?? {}, location, damage)
  const severity = woundOf(victim.actor, location, victim.wounds[location.name] ?? 0)
  fight.say(`${victim.name} takes ${damage} to the ${location.name}: a ${severity} wound.`)
  if (severity === 'major') defeat(fight, victim, by)
  return severity
}

/** Deals Spirit Damage, and returns how much went in. */
export function* harm(fight: Fight, victim: Fighter, by: Fighter, rolled: number): Procedure<number> {
  if (!victim.wounds) return drain(fight, victim, by, Math.max(0, rolled))
  const damage = Math.max(0, rolled - victim.armour)
  if (victim.armour > 0) fight.say(`Psychic armour stops ${rolled - damage}.`)
  if (damage > 0 && wound(fight, victim, by, yield* rollLocation(), damage) === 'serious')
    victim.reeling = Math.max(victim.reeling, yield* rollOne('Turns without attacking', '1d3'))
  return damage
}

const isReady = ({ out, actions, holding }: Fighter): boolean => !out && actions > 0 && !holding

function endCycle(fight: Fight): void {
  for (const fighter of standing(fight).filter(({ bleeding }) => bleeding)) {
    const [foe] = foesOf(fight, fighter)
    if (!foe) return
    fight.say(`${fighter.name} bleeds essence.`)
    if (fighter.wounds) wound(fight, fighter, foe, CHEST, 1)
    else drain(fight, fighter, foe, 1)
  }
  if (isOver(fight) || fight.fighters.some(isReady)) return
  fight.round++
  for (const fighter of fight.fighters)
    Object.assign(fighter, { actions: fighter.fullActions, holding: false })
  fight.say(`Round ${fight.round} begins.`)
}

export function passTurn(fight: Fight): void {
  while (!isOver(fight)) {
    const next = fight.fighters[++fight.turn]
    if (!next) {
      endCycle(fight)
      fight.turn = -1
    } else if (isReady(next)) {
      if (next.stunned === 0) return
      next.stunned--
      next.reeling = Math.max(0, next.reeling - 1)
      fight.say(`${next.name} is stunned, and misses a turn.`)
    }
  }
}

/** Runs someone's turn. One that the GM allows out of order leaves the turn where it was. */
export function* takeTurn(fight: Fight, fighter: Fighter, move: () => MaybeProcedure): Procedure {
  const current = fight.fighters[fight.turn]
  fighter.reeling = Math.max(0, fighter.reeling - 1)
  yield* move() ?? []
  if (!current || current === fighter || !isReady(current)) passTurn(fight)
}

export function spendAction(fighter: Fighter): void {
  fighter.actions = Math.max(0, fighter.actions - 1)
}

/** Rolls initiative for these fighters, and puts everyone in order. */
function* rollInitiative(fight: Fight, entering: Fighter[]): Procedure {
  const { fighters } = fight
  const rolls = yield* roll({
    label: 'Initiative',
    dice: entering.map(({ name }) => ({ label: name, expression: '1d10' })),
    steps: entering.map(({ name, initiativeBonus }) => step(`${name}’s bonus`, signed(initiativeBonus))),
  })
  for (const [index, fighter] of entering.entries()) {
    fighter.initiative = (rolls[index] ?? 0) + fighter.initiativeBonus
    fighter.actions = fighter.fullActions
  }
  fighters.sort((a, b) => b.initiative - a.initiative || b.initiativeBonus - a.initiativeBonus)
  fight.say(`Order: ${fighters.map(({ name, initiative }) => `${name} ${initiative}`).join(', ')}.`)
}

/** A newcomer takes its place in the order, and the turn stays with whoever has it. */
export function* join(fight: Fight, newcomer: Fighter): Procedure {
  const current = fight.fighters[fight.turn]
  fight.fighters = [...fight.fighters.filter(({ id }) => id !== newcomer.id), newcomer]
  yield* rollInitiative(fight, [newcomer])
  fight.turn = fight.fighters.findIndex(({ id }) => id === current?.id)
}

export function* begin(fight: Fight): Procedure {
  const { fighters } = fight
  yield* rollInitiative(fight, fighters)
  for (const fighter of fighters.filter(
    ({ points, wounds, helpless }) => helpless || (points === 0 && !wounds),
  )) {
    const [foe] = foesOf(fight, fighter)
    if (foe) defeat(fight, fighter, foe)
  }
  fight.turn = -1
  passTurn(fight)
}
