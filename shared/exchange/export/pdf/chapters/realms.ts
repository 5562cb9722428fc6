import { byName, signed } from '@shared/base/text'
import type { Campaign, CampaignMap } from '@shared/campaign'
import type { StatEntry } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { HOUR } from '@shared/world/calendar'
import { describeStay, rateIn } from '@shared/world/travel'
import type { Book } from '../book'
import { sectionOf } from '../text'
import type { Chapter } from './chapter'

/** The levels that a realm sets, of what the rule systems in use measure. */
const levelsIn = (campaign: Campaign, { laws }: CampaignMap): string[] =>
  systemsOf(campaign)
    .filter(({ id }) => campaign.settings.systems.includes(id))
    .flatMap(({ mapLayers = [] }) => mapLayers.flatMap(({ measures }) => measures))
    .filter(({ id }) => id in laws.mana)
    .map(({ id, name }) => `${name}: ${laws.mana[id]}.`)

/** What a realm does to rolls, to time, to the Veil and to mana. */
export function lawsOf(campaign: Campaign, realm: CampaignMap | null): StatEntry[] {
  if (!realm) return []
  const laws = realm.laws.modifiers.map(
    ({ name, amount, to }) => `${name}: ${signed(amount)} to rolls for ${to}.`,
  )
  if (rateIn(realm) !== 1) laws.push(`${describeStay(HOUR, realm.laws.time)}.`)
  if (realm.laws.skyless) laws.push('Night and the sky do not shift its Veil.')
  laws.push(...levelsIn(campaign, realm))
  return laws.length > 0 ? [{ name: 'Laws of the realm', text: laws.join(' ') }] : []
}

/** The realms that have laws, for the GM alone. */
export function realmsChapter(book: Book): Chapter[] {
  const { campaign, edition } = book.request
  if (edition === 'player') return []
  const sections = [...campaign.maps.values()]
    .filter(({ realm }) => realm)
    .sort(byName)
    .map((realm) => ({
      title: book.nameOf({ table: 'maps', id: realm.id }),
      entries: lawsOf(campaign, realm),
    }))
    .filter(({ entries }) => entries.length > 0)
    .map((section) => sectionOf(book.column, section))
  return sections.length > 0 ? [{ title: 'Realms', content: [book.flowing(sections)] }] : []
}
