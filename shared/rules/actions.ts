import type { Being } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import type { Action, Play } from './play'
import { chooseOne, type MaybeProcedure } from './prompts'

/** A procedure cannot go on until something is filled in on this being's sheet. */
export class SheetGap extends InputError {
  constructor(
    readonly being: Being,
    needs: string,
    /** The key of the first field to fill in. */
    readonly key?: string,
  ) {
    super(`${being.name} needs ${needs}.`)
  }
}

/** A value that can be written as `condition && value`. */
export type Maybe<T> = T | false | null | undefined

export const applicable = <T>(...entries: Maybe<T>[]): T[] =>
  entries.filter((entry): entry is T => Boolean(entry))

/** An action as a system writes it, before it has an actor and an id. */
export type ActionSpec = Omit<Action, 'id' | 'actorId' | 'barred'> & { key?: string; barred?: Maybe<string> }

export type ActionSpecs = Maybe<ActionSpec>[]

/** Gives a topic of the rules reference to the actions that name none. */
export const inTopic = (topic: string | undefined, specs: ActionSpecs): ActionSpecs =>
  specs.map((spec) => spec && { topic, ...spec })

/**
 * Gives actions their actor, and ids from their labels. One whose label changes supplies a `key`.
 * Someone helpless has no buttons: what they commonly do is barred, and goes into the menu.
 */
export const actionsOf = (actor: Being | null, specs: ActionSpecs, helpless = false): Action[] =>
  applicable(...specs).map(({ label, key = label, common, barred, ...action }) => ({
    ...action,
    id: `${actor?.id ?? 'scene'}/${key}`,
    actorId: actor?.id,
    label,
    common: common && !helpless,
    barred: barred || (common && helpless ? `${actor?.name} is helpless.` : undefined),
  }))

/**
 * An action aimed at one of several things: none at all if there are none, and barred when every one is.
 * Those that the rules forbid can still be chosen, and come last with the reason.
 */
export function withTarget<Target extends { id: string; name: string }>(
  spec: Omit<ActionSpec, 'run'> & {
    ask: string
    whyNot?(target: NoInfer<Target>): string | undefined
    hint?(target: NoInfer<Target>): string | undefined
  },
  targets: readonly Target[],
  run: (play: Play, target: Target) => MaybeProcedure,
): ActionSpec | null {
  const { ask, whyNot, hint, ...rest } = spec
  if (targets.length === 0) return null
  const reasons = targets.map((target) => whyNot?.(target))
  return {
    ...rest,
    barred: rest.barred || (reasons.every(Boolean) && reasons[0]),
    *run(play) {
      // A lone target bars the action itself, so the GM who goes ahead is not asked again.
      const chosen = yield* chooseOne(ask, targets, (each) =>
        targets.length > 1 ? { hint: hint?.(each), barred: whyNot?.(each) } : {},
      )
      yield* run(play, chosen) ?? []
    },
  }
}
