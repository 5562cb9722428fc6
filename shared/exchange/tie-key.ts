import type { Subject } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import { squash } from './clean-text'
import type { Tie } from './import/vault/ties'

export const endsOf = ({ table, values }: Tie): [from: Subject, to: Subject] =>
  table === 'relations' ? [values.from, values.to] : [values.member, { table: 'courts', id: values.courtId }]

/** Equal for relations, or memberships, that a page's property would state alike, whatever their ids. */
export const tieKey = (tie: Tie): string =>
  JSON.stringify([endsOf(tie).map(addressOf), tie.table === 'relations' && squash(tie.values.label)])
