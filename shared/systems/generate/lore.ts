import type { Campaign, ListId, ThemeId } from '@shared/campaign'
import { oneOf, type Random } from '@shared/base/dice'
import { namesOf, withHiddenNamesMarked } from '@shared/world/prose'
import { chosenTable, rollOn, type Sources } from '@shared/world/roll-tables'
import { cellsFor, ownEntry, SECRET_LISTS } from './own-entry'

/** What the generator tells its stories with. */
export interface Lore {
  theme: ThemeId
  /** A roll on the GM's own table for a list, or nothing where the built-in list is to be used this time. */
  own(list: ListId, random: Random): string | undefined
  /** A name holds no links, though a slot filled from the GM's own tables may. */
  unlinked(name: string): string
}

export const DEFAULT_LORE: Lore = { theme: 'churchyard', own: () => undefined, unlinked: (name) => name }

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

/** Rolls enough to get past a table's gaps, and the rows that give nothing. */
const TRIES = 30

/** Why a table gives a list nothing, if it does not. */
export function ownListProblem(list: ListId, link: string, sources: Sources): string | undefined {
  const { found, problem } = chosenTable(sources, link)
  if (!found || SECRET_LISTS.includes(list)) return problem
  const words = found.table.rows.flatMap((row) => cellsFor(list, row)).flatMap(({ words }) => words)
  return words.every(({ secret }) => secret)
    ? 'This table is secret, and players may read what it gives. To use it, put it unmarked in the text of a note, which can stay hidden.'
    : undefined
}

/** A table that is gone, or that gives nothing, leaves the built-in list to answer. */
export function loreOf(campaign: Campaign, theme = campaign.settings.generator.theme): Lore {
  const sources = { campaign, names: namesOf(campaign) }
  const tables = campaign.settings.generator.ownLists.flatMap(({ link, ...use }) => {
    const table = link && chosenTable(sources, link).found
    return table ? { ...use, table } : []
  })
  return {
    theme,
    unlinked: (name) => withHiddenNamesMarked(name, campaign),
    own(list, random) {
      const offered = tables.filter((each) => each.list === list)
      if (offered.length === 0) return undefined
      if (!offered.some(({ replaces }) => replaces) && random.int(0, 1) === 0) return undefined
      for (let tries = 0; tries < TRIES; tries++) {
        const { cells } = rollOn(oneOf(random, offered).table, sources, random, (row) => cellsFor(list, row))
        const entry = ownEntry(list, cells, sources, random)
        if (entry) return entry
      }
      return undefined
    },
  }
}
