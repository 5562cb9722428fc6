import { sumBy } from 'es-toolkit'
import type { Being, Bond } from '@shared/campaign'
import { step, type Step } from '@shared/base/explained'
import type { Derived, PlayContext } from '@shared/rules'
import { changesOf, type EffectChange } from '../../spirit/particulars'
import { spiritProfile } from '../../spirit/profile'
import { bindingState, possessionState } from '../bond-state'

/** A curse or blessing that a mortal bears now. */
export interface Influence extends EffectChange {
  ability: 'bless' | 'curse'
  spirit: Being
}

/** A spirit bound into a body blesses only that body, and one bound to a place only those who are there. */
function isServing(context: PlayContext, bond: Bond, spirit: Being): boolean {
  const { vessel, called } = bindingState.of(context, bond)
  return (
    called && (vessel === 'fetish' || (vessel === 'place' && spirit.locationId === context.place.locationId))
  )
}

function influencesThrough(context: PlayContext, bond: Bond): Influence[] {
  const { spirit } = context.partiesTo(bond)
  const possessing = bond.kind === 'possession'
  const sheet = (possessing || isServing(context, bond, spirit)) && context.sheetOf(spirit)
  if (!sheet) return []
  const profile = spiritProfile(sheet, context.rules)
  // A predator's blessings go to the body that it wears.
  const works = {
    bless: !possessing || profile.kind?.hosted,
    curse: possessing && possessionState.of(context, bond).form !== 'Dominant',
  }
  return (['bless', 'curse'] as const)
    .filter((ability) => works[ability])
    .flatMap((ability) =>
      changesOf(profile, ability, context.rules).map((change) => ({ ...change, ability, spirit })),
    )
}

export const influencesOn = (context: PlayContext, mortal: Being): Influence[] =>
  context
    .bondsOf(['possession', 'fetish', 'binding'], mortal)
    .flatMap((bond) => influencesThrough(context, bond))

/** The strongest blessing and the strongest curse among these, and what they come to together. */
export function netOf(influences: Influence[], mostBlessed = Infinity): { net: number; steps: Step[] } {
  const strongest = influences.toSorted((a, b) => Math.abs(b.size ?? 0) - Math.abs(a.size ?? 0))
  const terms = (['bless', 'curse'] as const).flatMap((ability) => {
    const { size, spirit } = strongest.find((influence) => influence.ability === ability) ?? {}
    const label = `${ability === 'bless' ? 'Blessed' : 'Cursed'} by ${spirit?.name}`
    return size ? [{ label, size: Math.min(size, mostBlessed) }] : []
  })
  return {
    net: sumBy(terms, ({ size }) => size),
    steps: terms.map(({ label, size }) => step(label, size)),
  }
}

/** The effects that a mortal's sheet has figures for. */
const ATTRIBUTES: [effectId: string, keys: RegExp, least: number][] = [
  ['action points', /actionPoints$/i, 0],
  ['initiative bonus', /initiative$/i, -Infinity],
  ['hit points', /HitPoints$/, 0],
]

/** An attribute as it stands. No blessing takes it past double. */
export function influenced(derived: Derived, influences: Influence[]): Derived {
  const { key, value } = derived
  const [effectId, , least = 0] = ATTRIBUTES.find(([, keys]) => keys.test(key)) ?? []
  if (!effectId || typeof value !== 'number') return derived
  const { net, steps } = netOf(
    influences.filter(({ effect }) => effect?.baseId === effectId),
    Math.max(0, value),
  )
  if (steps.length === 0) return derived
  return { ...derived, value: Math.max(least, value + net), steps: [...derived.steps, ...steps] }
}
