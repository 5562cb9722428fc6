import { z } from 'zod'
import { DAY, HOUR } from '@shared/world/calendar'
import type { Being, Minutes } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { beingTracker, type Play, type PlayContext } from '@shared/rules'
import { counted } from '@shared/base/text'
import { valueOf } from '../attributes'
import { numbers } from '../house'
import { TRANCES } from '../mortal/ranks'
import type { Actor } from './actor'
import { bindingIn } from './bond-state'
import { bindingOn } from './bonds'

/** Points lost, and when they began to return: null while they cannot. */
const pool = z
  .object({ lost: z.number().min(0), since: z.int().nullable() })
  .nullable()
  .default(null)

const WAITS = ['resisted', 'barred', 'unheard', 'manifest', 'expelled', 'returning', 'dissipated'] as const
export type WaitKind = (typeof WAITS)[number]

export const stateSchema = z.object({
  magic: pool,
  tenacity: pool,
  /** Hit Points lost, by location. */
  wounds: z.record(z.string(), z.number()).default({}),
  /** Out of its own world: a manifested spirit, or a discorporate soul. */
  away: z.boolean().default(false),
  draggedBy: z.string().nullable().default(null),
  trance: z.enum(TRANCES).nullable().default(null),
  embodies: z.object({ spiritId: z.string(), damage: z.number() }).nullable().default(null),
  offendedBy: z.array(z.string()).default([]),
  /** What holds until a set time, perhaps only towards one other being. */
  waits: z.array(z.object({ kind: z.enum(WAITS), until: z.int(), otherId: z.string() })).default([]),
})
export type State = z.infer<typeof stateSchema>

const tracker = beingTracker(stateSchema)

export const stateOf = (context: PlayContext, { being }: { being: Being }): State =>
  tracker.of(context, being)

export const POOLS = { magic: 'Magic Points', tenacity: 'Tenacity' } as const
export type Pool = keyof typeof POOLS
export const POOL_KEYS = Object.keys(POOLS) as Pool[]

export const maxPoints = (actor: Actor, key: Pool): number | null =>
  key === 'magic' ? valueOf(actor, 'magicPoints') : ((actor.spirit ?? actor.mortal)?.fields.pow ?? null)

const recoveryMinutes = ({ rules }: PlayContext): number =>
  Math.max(1, numbers.get(rules, 'recoveryHours') * HOUR)

/** Magic Points trickle back; Tenacity returns all at once. */
function lostNow(context: PlayContext, actor: Actor, key: Pool): number {
  const { lost = 0, since = null } = stateOf(context, actor)[key] ?? {}
  const rested = since === null ? 0 : Math.max(0, context.now - since)
  if (key === 'tenacity') return rested >= DAY ? 0 : lost
  return Math.max(0, lost - Math.floor((rested * (maxPoints(actor, key) ?? 0)) / recoveryMinutes(context)))
}

export const pointsOf = (context: PlayContext, actor: Actor, key: Pool = 'magic'): number =>
  Math.max(0, (maxPoints(actor, key) ?? actor.pow) - lostNow(context, actor, key))

export const isHelpless = (context: PlayContext, actor: Actor): boolean =>
  actor.being.ended ||
  POOL_KEYS.some((key) => maxPoints(actor, key) !== null && pointsOf(context, actor, key) === 0)

export function fullAgainAt(context: PlayContext, actor: Actor, key: Pool): Minutes | null {
  const { lost = 0, since = null } = stateOf(context, actor)[key] ?? {}
  const max = maxPoints(actor, key)
  if (since === null || !max || max < 0) return null
  return since + (key === 'tenacity' ? DAY : Math.ceil((lost * recoveryMinutes(context)) / max))
}

/** A spirit that is gone for a while recovers nothing, and then comes back with everything. */
export const endsWhole = ({ kind }: { kind: WaitKind }): boolean =>
  kind === 'returning' || kind === 'dissipated'

function canRecover(context: PlayContext, actor: Actor, { away, waits }: State): boolean {
  if (waits.some(endsWhole)) return false
  if (!actor.spirit) return !away
  const binding = bindingOn(context, actor)
  if (binding) return bindingIn(binding).vessel === 'creature'
  return !away && actor.kindId !== 'haunt'
}

/** Changes someone's state, and starts or stops their recovery to match. Call it after changing their bonds. */
export function update(play: Play, actor: Actor, patch: Partial<State> = {}): void {
  const state = { ...stateOf(play, actor), ...patch }
  const resting = canRecover(play, actor, state)
  for (const key of POOL_KEYS) {
    const stored = state[key]
    if (!stored || resting === (stored.since !== null)) continue
    const lost = key in patch ? stored.lost : lostNow(play, actor, key)
    state[key] = lost > 0 ? { lost, since: resting ? play.now : null } : null
  }
  tracker.set(play, actor.being, state)
}

export function setPoints(play: Play, actor: Actor, points: number, key: Pool = 'magic'): void {
  if (points === pointsOf(play, actor, key)) return
  const lost = (maxPoints(actor, key) ?? actor.pow) - Math.max(0, points)
  update(play, actor, { [key]: lost > 0 ? { lost, since: null } : null })
}

export const magicPoints = (count: number): string => counted(count, 'Magic Point')

/** For a list of targets. */
export const pointsHint = (context: PlayContext, actor: Actor): { hint?: string } =>
  maxPoints(actor, 'magic') === null
    ? {}
    : { hint: `${pointsOf(context, actor)}/${maxPoints(actor, 'magic')} MP` }

export function needMagic(context: PlayContext, actor: Actor, cost: number): void {
  const left = pointsOf(context, actor)
  if (left < cost) throw new InputError(`${actor.name} has ${magicPoints(left)}, and this costs ${cost}.`)
}

export function spendMagic(play: Play, actor: Actor, cost: number): void {
  needMagic(play, actor, cost)
  setPoints(play, actor, pointsOf(play, actor) - cost)
  if (cost > 0) play.say(`${actor.name} spends ${magicPoints(cost)}, and has ${pointsOf(play, actor)} left.`)
}

export function startWait(play: Play, actor: Actor, kind: WaitKind, minutes: number, otherId = ''): void {
  const others = stateOf(play, actor).waits.filter((wait) => wait.kind !== kind || wait.otherId !== otherId)
  update(play, actor, { waits: [...others, { kind, until: play.now + Math.ceil(minutes), otherId }] })
}

export const isWaiting = (
  context: PlayContext,
  actor: { being: Being },
  kind: WaitKind,
  otherId = '',
): boolean =>
  stateOf(context, actor).waits.some(
    (wait) => wait.kind === kind && wait.otherId === otherId && wait.until > context.now,
  )

/** Puts a spirit back in the Spirit World, or a soul back in its body. */
export function goHome(play: Play, actor: Actor): void {
  const waits = stateOf(play, actor).waits.filter(({ kind }) => kind !== 'manifest' && kind !== 'expelled')
  update(play, actor, { away: false, draggedBy: null, trance: null, waits })
}
