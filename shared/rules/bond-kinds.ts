import type { BondKind } from '@shared/campaign'

/** What a kind of bond means, under whichever rules it was made. */
interface BondTraits {
  /** How it keeps the spirit from coming and going, if it does: "is bound by". */
  holds?: string
  /** It ends when its mortal is dead, or its spirit destroyed. */
  endsWhen?: ('dead' | 'destroyed')[]
  /** It passes from one mortal to another just as it is. */
  transferable?: boolean
  /** Only its terms tell of it, so cards always show them. */
  debt?: boolean
}

/** Kinds are stored in campaigns, so they never change. */
export type BondKinds = Readonly<Record<BondKind, BondTraits>>

/** The kinds that belong to no one system. */
export const COMMON_BOND_KINDS: BondKinds = {
  pact: { debt: true },
  binding: { holds: 'is bound by', endsWhen: ['destroyed'], transferable: true },
  service: { debt: true },
  possession: { holds: 'is possessing', endsWhen: ['dead', 'destroyed'] },
  disease: { endsWhen: ['dead'] },
}
