import { byName } from '@shared/base/text'
import type { Bond, Campaign } from '@shared/campaign'
import { bondSummary, debtsOf, titleOf } from '@shared/play'
import type { StatEntry } from '@shared/rules'
import { writtenEntries } from '@shared/systems'
import { formatTime } from '@shared/world/calendar'
import { namesOf } from '@shared/world/prose'
import type { Book } from '../book'
import type { Content } from '../layout/content'
import { proseOf } from './entry'

function bondEntries(campaign: Campaign, bond: Bond): StatEntry[] {
  const { calendar } = campaign.settings
  const { due } = bond
  const lines = [
    bondSummary(campaign, bond),
    bond.terms,
    ...debtsOf(campaign, bond),
    due !== null && `Due ${formatTime(calendar, due)}`,
  ]
  const name = titleOf(campaign, bond)
  const written = writtenEntries(name, lines.filter(Boolean).join('\n\n'), namesOf(campaign))
  return written.length > 0 ? written : [{ name, text: '' }]
}

/** The bonds of the spirits that are printed, for the GM alone. */
export function bondsOf(book: Book, title = ''): Content[] {
  const { campaign, spirits, edition } = book.request
  const ids = new Set(spirits.map(({ id }) => id))
  const entries = [...campaign.bonds.values()]
    .filter(({ spiritId }) => edition !== 'player' && ids.has(spiritId))
    .flatMap((bond) => bondEntries(campaign, bond))
  return proseOf(book, entries.sort(byName), title)
}
