import type { Campaign } from '@shared/campaign'
import { inEdition } from '@shared/players/edition'
import type { EmbeddedPage, StatEntry, StatSection } from '@shared/rules'
import { statblockOf } from '@shared/systems'
import { namesOf, readLink, withPlainLinks } from '@shared/world/prose'
import { embedsFrom, parseNote, withEmbeds } from '@shared/world/prose/markdown'

/** The figures and powers of the spirit that a link leads to, a line to each. */
function statblockLines(campaign: Campaign, link: string): string[] {
  const spirit = campaign.spirits.get(readLink(link, namesOf(campaign)).target?.id)
  if (!spirit) return []
  const { subtitle, characteristics, rows, sections } = inEdition(
    statblockOf(campaign, { ...spirit, notes: '' }),
    'player',
  )
  const figures = [characteristics, rows.filter(({ secret }) => !secret)].map((each) =>
    each.map(({ label, value }) => `${label} ${value}`).join(' · '),
  )
  const entries = sections.flatMap(({ entries }) =>
    entries.map(({ name, text }) => [name, text].filter(Boolean).join(': ')),
  )
  return [subtitle, ...figures, ...entries].filter(Boolean)
}

function withEmbedded(entry: StatEntry, campaign: Campaign): StatEntry {
  if (!entry.markdown?.includes('![')) return entry
  const embedded: Record<string, EmbeddedPage> = {}
  const pages = embedsFrom(campaign)
  withEmbeds(parseNote(entry.markdown), (link) => {
    const page = !embedded[link] && pages(link)
    if (page)
      embedded[link] = {
        ...page,
        caption: withPlainLinks(link, namesOf(campaign)),
        text: withPlainLinks(page.text, namesOf(campaign)),
        statblock: page.statblock && statblockLines(campaign, link),
      }
    return embedded[link]
  })
  return { ...entry, embedded }
}

/** A section that carries the pages that it embeds, so that it can be set without the campaign. */
export const withEmbeddedPages = <S extends StatSection>(section: S, campaign: Campaign): S => ({
  ...section,
  entries: section.entries.map((entry) => withEmbedded(entry, campaign)),
})
