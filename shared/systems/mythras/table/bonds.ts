import { ATTITUDES, type Bond, type BondKind } from '@shared/campaign'
import { bondsOf, isSpirit, pickedEntry, type Table } from '@shared/rules'
import { fold } from '@shared/base/text'
import { kinds } from '../catalogues/kinds'
import { traditions } from '../catalogues/traditions'
import { findActor, type Actor } from './actor'

/** A bond with both of its parties. */
export interface Tie {
  bond: Bond
  spirit: Actor
  mortal: Actor
}

export const BINDINGS: BondKind[] = ['fetish', 'binding']

export const tiesOf = (table: Table, actor: Actor, kind: BondKind | BondKind[]): Tie[] =>
  bondsOf(table, kind, actor.being).flatMap((bond) => {
    const [spirit, mortal] = [findActor(table, bond.spiritId), findActor(table, bond.mortalId)]
    return spirit && mortal ? [{ bond, spirit, mortal }] : []
  })

export const bindingsOf = (table: Table, actor: Actor): Tie[] => tiesOf(table, actor, BINDINGS)

export const bindingOn = (table: Table, spirit: Actor): Bond | undefined =>
  bondsOf(table, BINDINGS, spirit.being)[0]

export const isBound = (table: Table, spirit: Actor): boolean => bindingOn(table, spirit) !== undefined

/** Whether a spirit is inside a host, or a mortal has one inside. */
export const inPossession = (table: Table, actor: Actor): boolean =>
  bondsOf(table, 'possession', actor.being).length > 0

export type Attitude = (typeof ATTITUDES)[number]

/** The roster's word for it, else that of the animist's tradition. */
export function attitudeOf({ rules }: Table, spirit: Actor, animist: Actor): Attitude {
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
