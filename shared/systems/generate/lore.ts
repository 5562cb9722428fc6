import type { Campaign, ListId, ThemeId } from '@shared/campaign'
import { oneOf, type Random } from '@shared/base/dice'
import { LIMITS } from '@shared/base/limits'
import { shortened } from '@shared/base/text'
import { namesOf, type Names } from '@shared/world/prose'
import { chosenTable, inOneLine, rollOn, textOf, type Words } from '@shared/world/roll-tables'

/** What the generator tells its stories with. */
export interface Lore {
  theme: ThemeId
  /** A roll on the GM's own table for a list, or nothing where the built-in list is to be used this time. */
  own(list: ListId, random: Random): string | undefined
}

export const DEFAULT_LORE: Lore = { theme: 'churchyard', own: () => undefined }

export const LIST_LABELS: Record<ListId, string> = {
  name: 'Spirits’ names',
  trueName: 'True names',
  looks: 'Looks',
  sign: 'Signs',
  voice: 'Voices',
  origin: 'Origins',
  wants: 'Wants',
  taboo: 'Taboos',
  bargain: 'Bargains',
  laidToRest: 'Ways to be laid to rest',
  given: 'Given names',
  family: 'Family names',
  trade: 'Trades',
  thing: 'Keepsakes',
  place: 'Places',
  beast: 'Animals',
  plant: 'Plants',
  stuff: 'Materials',
  cloth: 'Cloths',
  swarm: 'Swarms',
  when: 'Times past',
}

/** Only these never reach players, so only these may hold the secret parts of a row. */
const SECRET_LISTS: ListId[] = ['trueName', 'origin', 'wants', 'taboo', 'bargain', 'laidToRest']
/** These may become part of a name, which holds no links and is short. */
const NAME_LISTS: ListId[] = ['name', 'trueName', 'given', 'family']

function entryOf(list: ListId, row: Words[], names: Names): string {
  const words = row.filter(({ secret }) => !secret || SECRET_LISTS.includes(list))
  const isName = NAME_LISTS.includes(list)
  const text = isName ? textOf(words, names) : words.map(({ text }) => text).join('')
  const entry = text.replace(/\s+/g, ' ').trim()
  return isName ? shortened(entry, LIMITS.nameLength / 4) : entry
}

/** A table that is gone, or a roll that gives nothing, leaves the built-in list to answer. */
export function loreOf(campaign: Campaign, theme = campaign.settings.generator.theme): Lore {
  const sources = { campaign, names: namesOf(campaign) }
  const tables = campaign.settings.generator.ownLists.flatMap(({ link, ...use }) => {
    const table = link && chosenTable(sources, link).found
    return table ? { ...use, table } : []
  })
  return {
    theme,
    own(list, random) {
      const offered = tables.filter((each) => each.list === list)
      if (offered.length === 0) return undefined
      if (!offered.some(({ replaces }) => replaces) && random.int(0, 1) === 0) return undefined
      const { cells } = rollOn(oneOf(random, offered).table, sources, random)
      return entryOf(list, inOneLine(cells), sources.names) || undefined
    },
  }
}
