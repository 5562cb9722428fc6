import { isEqual, omitBy } from 'es-toolkit'
import { z } from 'zod'
import {
  parseOrExplain,
  type Being,
  type Bond,
  type BondKind,
  type Campaign,
  type Id,
  type JsonFields,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { listed } from '@shared/base/text'
import { chooseTarget, type Procedure } from './prompts'
import { isSpirit, type Action, type Play, type PlayContext } from './play'

/** Typed access to what a system tracks during play. Values that are back at their defaults are not stored. */
interface Tracker<Owner, State> {
  of(context: PlayContext, owner: Owner): State
  set(play: Play, owner: Owner, changes: Partial<State>): void
}

/** A tracked time that is not set at first. */
export const moment = z.int().nullable().default(null)

function tracker<Owner, State extends JsonFields>(
  schema: z.ZodType<State>,
  read: (context: PlayContext, owner: Owner) => JsonFields,
  write: (play: Play, owner: Owner, state: JsonFields) => void,
): Tracker<Owner, State> {
  const fresh = schema.parse({})
  // Unreadable state starts afresh, since an error here would stop the campaign's clock for good.
  const of = (context: PlayContext, owner: Owner): State =>
    schema.safeParse(read(context, owner)).data ?? fresh
  return {
    of,
    set(play, owner, changes) {
      const state = parseOrExplain(schema, { ...of(play, owner), ...changes }, () => 'At the table')
      write(play, owner, omitBy(state, (value, key) => isEqual(value, fresh[key])) as JsonFields)
    },
  }
}

export const beingTracker = <State extends JsonFields>(schema: z.ZodType<State>): Tracker<Being, State> =>
  tracker(
    schema,
    (context, being) => context.stateOf(being),
    (play, being, state) => play.setState(being, state),
  )

export const sceneTracker = <State extends JsonFields>(schema: z.ZodType<State>): Tracker<null, State> =>
  tracker(
    schema,
    (context) => context.sceneState,
    (play, _scene, state) => play.setSceneState(state),
  )

export const bondTracker = <State extends JsonFields>(schema: z.ZodType<State>): Tracker<Bond, State> =>
  tracker(
    schema,
    (context, bond) => (context.campaign.bonds.get(bond.id) ?? bond).state,
    (play, bond, state) => play.draft.update('bonds', bond.id, { state }),
  )

export const isPartyTo = ({ spiritId, mortalId }: Bond, being: Being): boolean =>
  being.id === (isSpirit(being) ? spiritId : mortalId)

/** The system's bonds of a kind, or of any of several, that all of these beings are party to. */
export function bondsOf(context: PlayContext, kind: BondKind | BondKind[], ...parties: Being[]): Bond[] {
  const kinds = [kind].flat()
  return context
    .bonds()
    .filter((bond) => kinds.includes(bond.kind) && parties.every((party) => isPartyTo(bond, party)))
}

export const endBonds = (play: Pick<Play, 'draft'>, bonds: Bond[]): void =>
  play.draft.remove(
    'bonds',
    bonds.map(({ id }) => id),
  )

/** Brings the terms up to date, unless the GM has put them in words of their own. */
export function restateTerms(play: Play, bond: Bond, before: string, after: string): void {
  if (bond.terms === before) play.draft.update('bonds', bond.id, { terms: after })
}

export const everyoneAt = ({ spirits, mortals }: PlayContext): Being[] => [...spirits, ...mortals]

export const findBeing = ({ spirits, mortals }: Campaign, id: Id): Being | undefined =>
  spirits.get(id) ?? mortals.get(id)

export function partiesTo(
  { campaign }: PlayContext,
  { spiritId, mortalId }: Bond,
): { spirit: Being; mortal: Being } {
  const spirit = campaign.spirits.get(spiritId)
  const mortal = campaign.mortals.get(mortalId)
  if (!spirit || !mortal) throw new RangeError('A bond has outlived one of its parties.')
  return { spirit, mortal }
}

const HELD: Partial<Record<BondKind, string>> = {
  binding: 'is bound by',
  fetish: 'is bound in a fetish by',
  possession: 'is possessing',
  hosting: 'is hosted by',
}

const HOLDS: BondKind[] = ['oppression', 'possession', 'hosting']

/** Why each spirit that is bound or has a host cannot come or go, under whichever rules that was done. */
export function heldSpirits(campaign: Campaign): Map<Id, string> {
  return new Map(
    [...campaign.bonds.values()].flatMap(({ kind, spiritId, mortalId }) => {
      const [spirit, mortal] = [campaign.spirits.get(spiritId), campaign.mortals.get(mortalId)]
      const how = HELD[kind]
      return how && spirit && mortal ? [[spiritId, `${spirit.name} ${how} ${mortal.name}.`] as const] : []
    }),
  )
}

/** The bonds that cannot outlast each end. Debts stay in the ledger. */
const ENDS: Record<'dead' | 'destroyed', BondKind[]> = {
  dead: [...HOLDS, 'disease'],
  destroyed: [...HOLDS, 'binding', 'fetish'],
}

/** The word for this being once it has ended. */
export const endOf = (being: Being): keyof typeof ENDS => (isSpirit(being) ? 'destroyed' : 'dead')

export const endsWith = (being: Being, bond: Bond): boolean =>
  isPartyTo(bond, being) && ENDS[endOf(being)].includes(bond.kind)

/** A death is the same in every rule system: they leave the scene, and stay in the roster. */
export function removeFromPlay(play: Pick<Play, 'draft' | 'setPresent'>, ...beings: Being[]): void {
  const bonds = [...play.draft.campaign.bonds.values()]
  endBonds(
    play,
    bonds.filter((bond) => beings.some((being) => endsWith(being, bond))),
  )
  for (const being of beings) play.setPresent(being, false)
  for (const being of beings)
    play.draft.update(isSpirit(being) ? 'spirits' : 'mortals', being.id, { ended: true })
}

/** A procedure cannot go on until something is filled in on this being's sheet. */
export class SheetGap extends InputError {
  constructor(
    readonly being: Being,
    readonly needs: string,
  ) {
    super(`${being.name} needs ${needs}.`)
  }
}

/** A procedure that asks the GM nothing. */
export const atOnce =
  (change: (play: Play) => unknown): Action['run'] =>
  (play) =>
    void change(play)

export type ActionSpec = Omit<Action, 'id' | 'actorId'> & { key?: string }

/** Gives actions their actor, and ids from their labels. One whose label changes supplies a `key`. */
export const actionsOf = (actor: Being | null, specs: (ActionSpec | false | null | undefined)[]): Action[] =>
  specs.flatMap((spec) => {
    if (!spec) return []
    const { key = spec.label, ...action } = spec
    return [{ ...action, id: `${actor?.id ?? 'scene'}/${key}`, actorId: actor?.id }]
  })

/** Someone helpless has no buttons: what they commonly do is barred, and goes into the menu. */
export const whileHelpless = ({ name }: Being, spec: ActionSpec): ActionSpec =>
  spec.common ? { ...spec, common: false, barred: spec.barred ?? `${name} is helpless.` } : spec

/**
 * An action aimed at one of several things: none at all if there are none, and barred when every one is.
 * Those that the rules forbid can still be chosen, and come last with the reason.
 */
export function withTarget<Target extends { id: string; name: string }>(
  spec: Omit<ActionSpec, 'run'> & {
    ask: string
    whyNot?(target: NoInfer<Target>): string | undefined
    hint?(target: NoInfer<Target>): string
  },
  targets: readonly Target[],
  run: (play: Play, target: Target) => Procedure | undefined,
): ActionSpec | null {
  const { ask, whyNot, hint, ...rest } = spec
  if (targets.length === 0) return null
  const reasons = targets.map((target) => whyNot?.(target))
  return {
    ...rest,
    barred: rest.barred ?? (reasons.every(Boolean) ? reasons[0] : undefined),
    *run(play) {
      const chosen = yield* chooseTarget(ask, targets, (each) => ({
        hint: hint?.(each),
        barred: whyNot?.(each),
      }))
      const procedure = run(play, chosen)
      if (procedure) yield* procedure
    },
  }
}

/** The entries of a list that apply, so that each can be written as `condition && entry`. */
export const applicable = <T extends object>(...entries: (T | false | null | undefined)[]): T[] =>
  entries.filter((entry): entry is T => Boolean(entry))

/** "Asha, Bran and Wisp". */
export const namesOf = (named: readonly { name: string }[]): string => listed(named.map(({ name }) => name))
