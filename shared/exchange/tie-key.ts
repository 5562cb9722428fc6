import { addressOf } from '@shared/world/prose'
import { squash } from './clean-text'
import type { Tie } from './import/vault/ties'

/** Equal for relations, or memberships, that a page's property would state alike, whatever their ids. */
export const tieKey = ({ table, values }: Tie): string =>
  table === 'relations'
    ? [addressOf(values.from), squash(values.label), addressOf(values.to)].join(' ')
    : [addressOf(values.member), values.courtId].join(' ')
