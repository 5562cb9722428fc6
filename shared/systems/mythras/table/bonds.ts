import { ATTITUDES, type Bond, type BondKind } from '@shared/campaign'
import { isSpirit, pickedEntry, type Table } from '@shared/rules'
import { fold } from '@shared/text'
import { kinds } from '../catalogues/kinds'
import { traditions } from '../catalogues/traditions'
import { findActor, type Actor } from './actor'

/** A bond with both of its parties. */
export interface Tie {
  bond: Bond
  spirit: Actor
  mortal: Actor
}

export const bondsOf = (table: Table, { id }: { id: string }, ...bondKinds: BondKind[]): Bond[] =>
  table
    .bonds()
    .filter((bond) => bondKinds.includes(bond.kind) && (bond.spiritId === id || bond.mortalId === id))

export const tiesOf = (table: Table, actor: Actor, ...bondKinds: BondKind[]): Tie[] =>
  bondsOf(table, actor, ...bondKinds).flatMap((bond) => {
    const [spirit, mortal] = [findActor(table, bond.spiritId), findActor(table, bond.mortalId)]
    return spirit && mortal ? [{ bond, spirit, mortal }] : []
  })

export const bindingsOf = (table: Table, actor: Actor): Tie[] => tiesOf(table, actor, 'fetish', 'binding')

export const isBound = (table: Table, spirit: Actor): boolean =>
  bondsOf(table, spirit, 'fetish', 'binding').length > 0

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
      return kind && kind.id === spirit.kindId && (!pick.detail || fold(pick.detail) === fold(aspect))
    })
  if (among(tradition.enemy)) return 'hostile'
  return among(tradition.friendly) ? 'friendly' : 'neutral'
}
