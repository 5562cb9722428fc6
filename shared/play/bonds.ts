import type { Bond, BondKind, Campaign, Draft, Id, Minutes } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { findSystem, SYSTEMS } from '@shared/systems'
import { capitalise } from '@shared/text'
import { writeLog } from './log'
import { SystemPlay } from './play'

type Tie = Pick<Bond, 'kind' | 'spiritId' | 'mortalId'>

export const namesIn = ({ spirits, mortals }: Campaign, bond: Tie): { spirit: string; mortal: string } => ({
  spirit: spirits.get(bond.spiritId)?.name ?? '',
  mortal: mortals.get(bond.mortalId)?.name ?? '',
})

export function partiesOf(campaign: Campaign, bond: Tie): string {
  const { spirit, mortal } = namesIn(campaign, bond)
  return `${spirit} and ${mortal}`
}

/** Who owes what, a line each. */
export function debtsOf(campaign: Campaign, bond: Bond): string[] {
  const { spirit, mortal } = namesIn(campaign, bond)
  return [
    bond.spiritOwes && `${spirit} owes: ${bond.spiritOwes}`,
    bond.mortalOwes && `${mortal} owes: ${bond.mortalOwes}`,
  ].filter(Boolean)
}

/** A recurring debt whose date has passed comes round at its next turn. One that falls due once stays overdue. */
export function nextDue({ due, every }: Bond, after: Minutes): Minutes | null {
  if (due === null || !every || due > after) return due
  return due + (Math.floor((after - due) / every) + 1) * every
}

/** Records that what is next due has been paid. */
export function settleBond(draft: Draft, bond: Bond): void {
  const { campaign } = draft
  const due = nextDue(bond, campaign.settings.clock)
  draft.update('bonds', bond.id, { due: due !== null && bond.every ? due + bond.every : null })
  writeLog(draft, `${capitalise(bond.kind)} honoured: ${partiesOf(campaign, bond)}`, debtsOf(campaign, bond))
}

/** The systems in use whose procedures would act on a bond of this kind. */
export const systemsKeeping = ({ settings }: Campaign, kind: BondKind): RuleSystem[] =>
  SYSTEMS.filter(({ id, table }) => settings.systems.includes(id) && table?.bondKinds?.includes(kind))

/** Of those, the one in which the parties have sheets. The mortal's counts for more, as it cannot be converted. */
function likeliestSystem(campaign: Campaign, tie: Tie): string | null {
  const [spirit, mortal] = [campaign.spirits.get(tie.spiritId), campaign.mortals.get(tie.mortalId)]
  const fit = ({ id }: RuleSystem): number => (mortal?.sheets[id] ? 2 : 0) + (spirit?.sheets[id] ? 1 : 0)
  return systemsKeeping(campaign, tie.kind).sort((a, b) => fit(b) - fit(a))[0]?.id ?? null
}

function handOver(draft: Draft, bond: Bond): void {
  const system = findSystem(bond.system)
  system?.table?.adoptBond?.(new SystemPlay(system, draft, bond.id), bond)
}

/** Enters a bond by hand, under the rules that are likeliest to govern it. */
export function enterBond(draft: Draft, tie: Tie): Id {
  const { campaign } = draft
  const bond = draft.put('bonds', {
    ...tie,
    since: campaign.settings.clock,
    system: likeliestSystem(campaign, tie),
  })
  handOver(draft, bond)
  return bond.id
}

/** Changes what a bond is. The figures that a system kept for the old one no longer apply. */
export function recastBond(
  draft: Draft,
  bond: Bond,
  change: Partial<Pick<Bond, 'kind' | 'spiritId' | 'system'>>,
): void {
  const recast = { ...bond, ...change }
  const kept = systemsKeeping(draft.campaign, recast.kind).some(({ id }) => id === recast.system)
  const system = 'system' in change || kept ? recast.system : likeliestSystem(draft.campaign, recast)
  handOver(draft, draft.update('bonds', bond.id, { ...change, system, state: {} }))
}
