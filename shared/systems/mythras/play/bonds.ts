import { ATTITUDES, type Bond, type BondKind } from '@shared/campaign'
import { isSpirit, pickedEntry, type PlayContext } from '@shared/rules'
import { fold } from '@shared/base/text'
import { kinds } from '../catalogues/kinds'
import { traditions } from '../catalogues/traditions'
import { findActor, type Actor } from './actor'

/** A bond with both of its parties. */
export interface ActorBond {
  bond: Bond
  spirit: Actor
  mortal: Actor
}

export const BINDINGS: BondKind[] = ['fetish', 'binding']

export const actorBonds = (context: PlayContext, actor: Actor, kind: BondKind | BondKind[]): ActorBond[] =>
  context.bondsOf(kind, actor.being).flatMap((bond) => {
    const [spirit, mortal] = [findActor(context, bond.spiritId), findActor(context, bond.mortalId)]
    return spirit && mortal ? [{ bond, spirit, mortal }] : []
  })

export const bindingsOf = (context: PlayContext, actor: Actor): ActorBond[] =>
  actorBonds(context, actor, BINDINGS)

export const bindingOn = (context: PlayContext, spirit: Actor): Bond | undefined =>
  context.bondsOf(BINDINGS, spirit.being)[0]

export const isBound = (context: PlayContext, spirit: Actor): boolean =>
  bindingOn(context, spirit) !== undefined

/** Whether a spirit is inside a host, or a mortal has one inside. */
export const inPossession = (context: PlayContext, actor: Actor): boolean =>
  context.bondsOf('possession', actor.being).length > 0

export type Attitude = (typeof ATTITUDES)[number]

/** The roster's word for it, else that of the animist's tradition. */
export function attitudeOf({ rules }: PlayContext, spirit: Actor, animist: Actor): Attitude {
  const written = isSpirit(spirit.being) ? fold(spirit.being.attitude) : ''
  const stated = ATTITUDES.find((attitude) => attitude === written)
  const tradition = traditions.find(rules, animist.mortal?.fields.tradition ?? null)
  if (stated || !tradition) return stated ?? 'neutral'

  const { aspect = '', tradition: ownId = null } = spirit.spirit?.fields ?? {}
  const own = traditions.find(rules, ownId)
  if (own) {
    if (own === tradition) return 'friendly'
    if (own === traditions.find(rules, tradition.rival)) return 'hostile'
  }
  const among = (list: typeof tradition.enemy): boolean =>
    list.some((pick) => {
      const kind = pickedEntry(kinds, pick, rules)
      const isOfKind = kind && (kind === spirit.spirit?.kind || kind.id === spirit.kindId)
      return isOfKind && (!pick.detail || fold(pick.detail) === fold(aspect))
    })
  if (among(tradition.enemy)) return 'hostile'
  return among(tradition.friendly) ? 'friendly' : 'neutral'
}
