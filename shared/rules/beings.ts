import { findRecord, type Being, type Bond, type BondKind, type Campaign, type Id } from '@shared/campaign'
import { listed } from '@shared/base/text'
import type { BondKinds } from './bond-kinds'
import { isSpirit, type Play, type PlayContext } from './play'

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

export const tableOf = (being: Being): 'spirits' | 'mortals' => (isSpirit(being) ? 'spirits' : 'mortals')

export const latestOf = (campaign: Campaign, being: Being): Being =>
  findRecord(campaign, tableOf(being), being.id) ?? being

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

/** Why each spirit that is bound or has a host cannot come or go, under whichever rules that was done. */
export function heldSpirits(campaign: Campaign, kinds: BondKinds): Map<Id, string> {
  return new Map(
    [...campaign.bonds.values()].flatMap(({ kind, spiritId, mortalId }) => {
      const [spirit, mortal] = [campaign.spirits.get(spiritId), campaign.mortals.get(mortalId)]
      const how = kinds[kind]?.holds
      return how && spirit && mortal ? [[spiritId, `${spirit.name} ${how} ${mortal.name}.`] as const] : []
    }),
  )
}

/** The word for this being once it has ended. */
export const endOf = (being: Being): 'dead' | 'destroyed' => (isSpirit(being) ? 'destroyed' : 'dead')

export const endsWith = (being: Being, bond: Bond, kinds: BondKinds): boolean =>
  isPartyTo(bond, being) && Boolean(kinds[bond.kind]?.endsWhen?.includes(endOf(being)))

/** A death is the same in every rule system: they leave the scene, and stay in the roster. */
export function removeFromPlay(
  play: Pick<Play, 'draft' | 'bondKinds' | 'setPresent'>,
  ...beings: Being[]
): void {
  const bonds = [...play.draft.campaign.bonds.values()]
  endBonds(
    play,
    bonds.filter((bond) => beings.some((being) => endsWith(being, bond, play.bondKinds))),
  )
  for (const being of beings) play.setPresent(being, false)
  for (const being of beings) play.draft.update(tableOf(being), being.id, { ended: true })
}

/** "Asha, Bran and Wisp". */
export const listedNames = (named: readonly { name: string }[]): string =>
  listed(named.map(({ name }) => name))
