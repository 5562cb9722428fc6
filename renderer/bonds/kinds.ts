import { BOND_KINDS } from '@shared/campaign'
import { capitalise } from '@shared/text'

export const KIND_OPTIONS = BOND_KINDS.map((value) => ({ value, label: capitalise(value) }))
