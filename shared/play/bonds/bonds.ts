import { upperFirst } from 'es-toolkit'
import type { Being, Bond, Campaign } from '@shared/campaign'
import { isSpirit } from '@shared/rules'
import { findSystem } from '@shared/systems'
import { contextFor } from '../context'

export type BondParties = Pick<Bond, 'kind' | 'spiritId' | 'mortalId'>

export const namesIn = (
  { spirits, mortals }: Campaign,
  bond: BondParties,
): { spirit: string; mortal: string } => ({
  spirit: spirits.get(bond.spiritId)?.name ?? '',
  mortal: mortals.get(bond.mortalId)?.name ?? '',
})

export function partiesOf(campaign: Campaign, bond: BondParties): string {
  const { spirit, mortal } = namesIn(campaign, bond)
  return `${spirit} and ${mortal}`
}

/** "Pact: Wisp and Asha". */
export const titleOf = (campaign: Campaign, bond: BondParties): string =>
  `${upperFirst(bond.kind)}: ${partiesOf(campaign, bond)}`

/** As one party sees it: "Pact: Wisp", or "Service owed to Wisp" where only one of them owes it. */
export function titleFor(campaign: Campaign, bond: Bond, party: Being): string {
  const other = namesIn(campaign, bond)[isSpirit(party) ? 'mortal' : 'spirit']
  if (bond.kind !== 'service' || !bond.spiritOwes === !bond.mortalOwes)
    return `${upperFirst(bond.kind)}: ${other}`
  return `Service owed ${Boolean(bond.spiritOwes) === isSpirit(party) ? 'to' : 'by'} ${other}`
}

/** Who owes what, a line each. */
export function debtsOf(campaign: Campaign, bond: Bond): string[] {
  const { spirit, mortal } = namesIn(campaign, bond)
  return [
    bond.spiritOwes && `${spirit} owes: ${bond.spiritOwes}`,
    bond.mortalOwes && `${mortal} owes: ${bond.mortalOwes}`,
  ].filter(Boolean)
}

/** How a bond stands by its rules, unless its terms already say so. */
export function bondSummary(campaign: Campaign, bond: Bond): string | undefined {
  const system = findSystem(campaign, bond.system)
  const summary = system?.play?.bonds?.[bond.kind]?.summary?.(contextFor(campaign, system), bond)
  return summary && !bond.terms.includes(summary) ? summary : undefined
}
