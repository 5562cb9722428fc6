import { Draft, type Bond, type BondKind, type Campaign, type Id } from '@shared/campaign'
import { orRefusal } from '@shared/base/errors'
import type { RuleSystem } from '@shared/rules'
import { BOND_KINDS, findSystem, systemsOf } from '@shared/systems'
import type { BondParties } from './bonds'
import { allTimers } from '../clock'
import { SystemPlay } from '../play'

/** The systems in use whose procedures would act on a bond of this kind. */
export const systemsKeeping = (campaign: Campaign, kind: BondKind): RuleSystem[] =>
  systemsOf(campaign).filter(({ id, play }) => campaign.settings.systems.includes(id) && play?.bonds?.[kind])

/** First those in which the parties have sheets. The mortal's counts for more, as it cannot be converted. */
function likeliestFirst(campaign: Campaign, tie: BondParties): RuleSystem[] {
  const [spirit, mortal] = [campaign.spirits.get(tie.spiritId), campaign.mortals.get(tie.mortalId)]
  const fit = ({ id }: RuleSystem): number => (mortal?.sheets[id] ? 2 : 0) + (spirit?.sheets[id] ? 1 : 0)
  return systemsKeeping(campaign, tie.kind).sort((a, b) => fit(b) - fit(a))
}

function handOver(draft: Draft, { id }: Bond, system: RuleSystem | undefined): void {
  const bond = draft.update('bonds', id, { system: system?.id ?? null })
  system?.play?.bonds?.[bond.kind]?.adopt?.(new SystemPlay(system, draft, id), bond)
}

const refusalOf = (campaign: Campaign, bond: Bond, system: RuleSystem): string | undefined =>
  orRefusal(() => handOver(new Draft(campaign), bond, system)).refusal

/** A bond that no rules can take on is still entered, as story. */
function handToFirstAble(draft: Draft, bond: Bond, systems: RuleSystem[]): void {
  const able = systems.find((system) => !refusalOf(draft.campaign, bond, system))
  handOver(draft, bond, able)
}

/** What its rules do with a bond or, if it has none, what stops the likeliest from taking it on. */
export function explainRules(campaign: Campaign, bond: Bond): string | undefined {
  if (bond.system) return findSystem(campaign, bond.system)?.play?.bonds?.[bond.kind]?.about
  const [likeliest] = likeliestFirst(campaign, bond)
  return likeliest && refusalOf(campaign, bond, likeliest)
}

/** Enters a bond by hand, under the rules that are likeliest to govern it. */
export function enterBond(draft: Draft, tie: BondParties): Id {
  const bond = draft.put('bonds', { ...tie, since: draft.campaign.settings.clock })
  handToFirstAble(draft, bond, likeliestFirst(draft.campaign, tie))
  return bond.id
}

/** Changes what a bond is. The figures and the timer that a system kept for the old one no longer apply. */
export function recastBond(
  draft: Draft,
  bond: Bond,
  change: Partial<BondParties & Pick<Bond, 'system'>>,
): void {
  if (change.mortalId && BOND_KINDS[bond.kind]?.transferable)
    return void draft.update('bonds', bond.id, change)
  const timed = allTimers(draft.campaign).some(({ bondId }) => bondId === bond.id)
  const dates = timed ? { due: null, every: null } : {}
  const recast = draft.update('bonds', bond.id, { ...change, ...dates, state: {} })
  const system = findSystem(draft.campaign, recast.system)
  // A change of party leaves a bond that is story only as story only.
  if ('system' in change || (!system && !change.kind)) return handOver(draft, recast, system)
  const keepers = likeliestFirst(draft.campaign, recast)
  const stays = system && (keepers.includes(system) || !change.kind)
  handToFirstAble(draft, recast, stays ? [system, ...keepers] : keepers)
}
