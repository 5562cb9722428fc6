import { z } from 'zod'
import { DAY, HOUR } from '@shared/world/calendar'
import type { Being } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { beingTracker, RecoveringPool, type Play, type PlayContext, type PoolRules } from '@shared/rules'
import { counted } from '@shared/base/text'
import { valueOf } from '../attributes'
import { numbers } from '../house'
import { TRANCES } from '../mortal/ranks'
import type { Actor } from './actor'
import { bindingState } from './bond-state'
import { bindingOn } from './bonds'

const loss = z
  .object({ lost: z.number().min(0), since: z.int().nullable() })
  .nullable()
  .default(null)

const WAITS = ['resisted', 'barred', 'unheard', 'manifest', 'expelled', 'returning', 'dissipated'] as const
export type WaitKind = (typeof WAITS)[number]

export const beingState = beingTracker({
  magic: loss,
  tenacity: loss,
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

export type State = z.infer<typeof beingState.schema>

export const stateOf = (context: PlayContext, { being }: { being: Being }): State =>
  beingState.of(context, being)

export const POOLS = { magic: 'Magic Points', tenacity: 'Tenacity' } as const
export type PoolKey = keyof typeof POOLS
export const POOL_KEYS = Object.keys(POOLS) as PoolKey[]

export const maxPoints = (actor: Actor, key: PoolKey): number | null =>
  key === 'magic' ? valueOf(actor, 'magicPoints') : ((actor.spirit ?? actor.mortal)?.fields.pow ?? null)

const recoveryMinutes = ({ rules }: PlayContext): number =>
  Math.max(1, numbers.get(rules, 'recoveryHours') * HOUR)

const storedUnder = (key: PoolKey): Omit<PoolRules<Actor>, 'restNeeded'> => ({
  read: (context, actor) => stateOf(context, actor)[key] ?? { lost: 0, since: null },
  write: (play, { being }, loss) => beingState.set(play, being, { [key]: loss.lost > 0 ? loss : null }),
  canRecover,
})

/** Magic Points trickle back; Tenacity returns all at once. */
export const pools: Record<PoolKey, RecoveringPool<Actor>> = {
  magic: new RecoveringPool({
    ...storedUnder('magic'),
    restNeeded(context, actor, lost) {
      const max = maxPoints(actor, 'magic') ?? 0
      return max > 0 ? Math.ceil((lost * recoveryMinutes(context)) / max) : null
    },
    trickle: (context, actor, rested) =>
      Math.floor((rested * (maxPoints(actor, 'magic') ?? 0)) / recoveryMinutes(context)),
  }),
  tenacity: new RecoveringPool({
    ...storedUnder('tenacity'),
    restNeeded: (_context, actor) => (maxPoints(actor, 'tenacity') ? DAY : null),
    trickle: (_context, _actor, rested) => (rested >= DAY ? Infinity : 0),
  }),
}

export const pointsOf = (context: PlayContext, actor: Actor, key: PoolKey = 'magic'): number =>
  Math.max(0, (maxPoints(actor, key) ?? actor.pow) - pools[key].lost(context, actor))

export const isHelpless = (context: PlayContext, actor: Actor): boolean =>
  actor.being.ended ||
  POOL_KEYS.some((key) => maxPoints(actor, key) !== null && pointsOf(context, actor, key) === 0)

/** A spirit that is gone for a while recovers nothing, and then comes back with everything. */
export const endsWhole = ({ kind }: { kind: WaitKind }): boolean =>
  kind === 'returning' || kind === 'dissipated'

function canRecover(context: PlayContext, actor: Actor): boolean {
  const { away, waits } = stateOf(context, actor)
  if (waits.some(endsWhole)) return false
  if (!actor.spirit) return !away
  const binding = bindingOn(context, actor)
  if (binding) return bindingState.of(context, binding).vessel === 'creature'
  return !away && actor.kindId !== 'haunt'
}

/** Changes someone's state, and starts or stops their recovery to match. Call it after changing their bonds. */
export function update(play: Play, actor: Actor, patch: Partial<State> = {}): void {
  beingState.set(play, actor.being, patch)
  for (const key of POOL_KEYS) {
    const stored = stateOf(play, actor)[key]
    if (stored && canRecover(play, actor) === (stored.since === null))
      pools[key].setLost(play, actor, pools[key].lost(play, actor))
  }
}

export function setPoints(play: Play, actor: Actor, points: number, key: PoolKey = 'magic'): void {
  if (points === pointsOf(play, actor, key)) return
  pools[key].setLost(play, actor, (maxPoints(actor, key) ?? actor.pow) - Math.max(0, points))
  update(play, actor)
}

export const magicPoints = (count: number): string => counted(count, 'Magic Point')

/** For a list of targets. */
export const pointsHint = (context: PlayContext, actor: Actor): string | undefined =>
  maxPoints(actor, 'magic') === null
    ? undefined
    : `${pointsOf(context, actor)}/${maxPoints(actor, 'magic')} MP`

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
  update(play, actor, { waits: [...others, { kind, until: play.after(Math.ceil(minutes)), otherId }] })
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
