import { lowerCase } from 'es-toolkit'
import { LIMITS } from '@shared/base/limits'
import { shortened } from '@shared/base/text'
import type { InputOf, PageTable, RefTo, Subject } from '@shared/campaign'
import { squash } from '../../clean-text'
import { fingerprint } from '../plan/fingerprint'

/** A membership or relation that a property makes. Its id follows from what it says, whichever page says it. */
export type Tie =
  | { table: 'memberships'; values: InputOf<'memberships'> }
  | { table: 'relations'; values: InputOf<'relations'> }

const among =
  (words: string) =>
  (property: string): boolean =>
    words.split(' ').includes(squash(property).replace(/s$/, ''))

const WHERE = 'location locationname place locatedin region'
const SAYS_WHERE: Partial<Record<PageTable, (property: string) => boolean>> = {
  locations: among(`${WHERE} parent parentname parentlocation inside within partof up`),
  spirits: among(`${WHERE} haunt lair home`),
  mortals: among(`${WHERE} haunt home residence livesin foundat whereabout`),
  courts: among(`${WHERE} territory territorie headquarter hq base seat`),
}

/** Whether a property says where its page's record is. */
export const saysWhere = (table: PageTable, property: string): boolean =>
  SAYS_WHERE[table]?.(property) ?? false

const namesCourt = among(
  'court faction organisation organization org group guild cult family clan house tradition affiliation memberof membership',
)
const namesMember = among('member')
const namesRank = among('leader ruler head')

/** Whether a property makes memberships, and so may give bare names in place of links. */
export const saysMembership = (table: PageTable, property: string): boolean =>
  table === 'courts'
    ? namesMember(property) || namesRank(property)
    : isBeing({ table, id: '' }) && namesCourt(property)

const isBeing = (ref: Subject): ref is RefTo<'spirits' | 'mortals'> =>
  ref.table === 'spirits' || ref.table === 'mortals'

export function tieOf(from: RefTo<PageTable>, property: string, to: Subject): Tie {
  const label = shortened(lowerCase(property) || property, LIMITS.nameLength)
  const [court, member] = from.table === 'courts' ? [from, to] : [to, from]
  if (court.table === 'courts' && isBeing(member) && saysMembership(from.table, property)) {
    const id = `tie-${fingerprint([court.id, member])}`
    return {
      table: 'memberships',
      values: { id, courtId: court.id, member, ...(namesRank(property) && { rank: label }) },
    }
  }
  return { table: 'relations', values: { id: `tie-${fingerprint([from, label, to])}`, from, label, to } }
}
