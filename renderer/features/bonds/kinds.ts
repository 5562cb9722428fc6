import { upperFirst } from 'es-toolkit'
import { BOND_KINDS } from '@shared/systems'

export const KIND_OPTIONS = Object.keys(BOND_KINDS).map((value) => ({ value, label: upperFirst(value) }))
