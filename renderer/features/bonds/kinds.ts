import { upperFirst } from 'es-toolkit'
import { BOND_KINDS } from '@shared/campaign'

export const KIND_OPTIONS = BOND_KINDS.map((value) => ({ value, label: upperFirst(value) }))
