import { findBeing, type Play, type PlayContext, type Timer } from '@shared/rules'
import { actorOf, type Actor } from './actor'
import { diseaseTimers } from './afflictions/disease'
import { depart } from './endings'
import { endsWhole, pools, POOL_KEYS, POOLS, stateOf, update, type State, type WaitKind } from './state'

type Wait = State['waits'][number]
type Wording = [during: string, after: string]

/** How each wait reads while it lasts, and when it ends. */
const WORDING: Record<WaitKind, (other: string) => Wording> = {
  resisted: (other) => [`Safe from ${other}`, `is no longer safe from ${other}`],
  barred: () => ['Shut out of the Spirit World', 'can enter the Spirit World again'],
  unheard: (other) => [`Deaf to ${other}’s call`, `can be summoned by ${other} again`],
  manifest: () => ['Manifest', 'fades from the material world'],
  expelled: () => ['Out of its host', 'slips back into its host'],
  returning: () => ['Gone', 'returns, with all its Magic Points'],
  dissipated: () => ['Dissipated', 'forms again, with all its Magic Points'],
}

export const wordingOf = ({ campaign }: PlayContext, { kind, otherId }: Wait): Wording =>
  WORDING[kind](findBeing(campaign, otherId)?.name ?? 'someone')

function expire(play: Play, actor: Actor, { kind, otherId }: Wait): void {
  const waits = stateOf(play, actor).waits.filter((wait) => wait.kind !== kind || wait.otherId !== otherId)
  update(play, actor, endsWhole({ kind }) ? { waits, magic: null, tenacity: null } : { waits })
  if (kind === 'manifest') depart(play, actor)
}

function timersOf(context: PlayContext, actor: Actor): Timer[] {
  const recoveries = POOL_KEYS.flatMap((key) =>
    pools[key].timers(context, actor, {
      id: `${key}:${actor.id}`,
      label: `${actor.name} has full ${POOLS[key]} again`,
      run: (play) => update(play, actor, { [key]: null }),
    }),
  )
  const waits = stateOf(context, actor).waits.map((wait): Timer => ({
    id: `${wait.kind}:${actor.id}:${wait.otherId}`,
    at: wait.until,
    label: `${actor.name} ${wordingOf(context, wait)[1]}`,
    run: (play) => expire(play, actor, wait),
  }))
  return [...recoveries, ...waits]
}

export const timers = (context: PlayContext): Timer[] => [
  ...context
    .withState()
    .flatMap((being) => actorOf(context, being) ?? [])
    .flatMap((actor) => timersOf(context, actor)),
  ...diseaseTimers(context),
]
