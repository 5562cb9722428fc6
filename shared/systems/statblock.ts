import { upperFirst } from 'es-toolkit'
import { detailsOf, type Campaign, type Spirit } from '@shared/campaign'
import {
  namesOf,
  plainPart,
  plainText,
  replaceLinks,
  splitAtSecrets,
  withPlainLinks,
  type Names,
} from '@shared/world/prose'
import {
  nameOf,
  plainRow,
  rulesOf,
  type StatEntry,
  type Statblock,
  type StatblockBody,
  type StatRow,
  type RuleSystem,
  type StatSection,
} from '@shared/rules'
import { sheetIn, sheetsOf, type SystemSheet } from './convert'

/** The sheet to show: in the system asked for, converted if need be, else the spirit's first. */
export function shownSheet(campaign: Campaign, spirit: Spirit, system?: RuleSystem): SystemSheet | undefined {
  if (!system) return sheetsOf(spirit, campaign)[0]
  const sheet = sheetIn(spirit, system, rulesOf(campaign))
  return sheet ? { system, sheet } : undefined
}

const entries = (texts: [name: string, text: string][]): StatEntry[] =>
  texts.filter(([, text]) => text.trim() !== '').map(([name, text]) => ({ name, text }))

/** The GM's Markdown as an entry, or none if it is blank. */
export const writtenEntries = (name: string, markdown: string, names: Names): StatEntry[] =>
  markdown.trim()
    ? [{ name, text: plainText(markdown, names), markdown: withPlainLinks(markdown, names) }]
    : []

const withSecretsLabelled = (text: string): string => splitAtSecrets(text).map(plainPart).join('')

/** The GM can write links and secret parts in any field of a sheet, and a rule system passes them on as typed. */
export function inPlainWords(body: StatblockBody, names: Names): StatblockBody {
  // Brackets that lead nowhere may be the GM's own notation, so they stay.
  const plain = (text: string): string =>
    withSecretsLabelled(replaceLinks(text, names, ({ target, words, source }) => (target ? words : source)))
  const row = (row: StatRow): StatRow => ({ ...row, label: plain(row.label), value: plain(row.value) })
  const entry = (entry: StatEntry): StatEntry =>
    entry.markdown ? entry : { ...entry, name: plain(entry.name), text: plain(entry.text) }
  return {
    subtitle: plain(body.subtitle),
    characteristics: body.characteristics.map(row),
    rows: body.rows.map(row),
    sections: body.sections.map((section) => ({ ...section, entries: section.entries.map(entry) })),
  }
}

/** A spirit's identity joined with one of its sheets. */
export function statblockOf(
  campaign: Campaign,
  spirit: Spirit,
  system?: RuleSystem,
  names: Names = namesOf(campaign),
): Statblock {
  const written = (name: string, markdown: string): StatEntry[] => writtenEntries(name, markdown, names)
  const whole = (field: 'notes' | 'secrets'): StatEntry[] =>
    written('', spirit[field]).map((entry) => ({ ...entry, field }))
  const details = (forPlayers: boolean): StatEntry[] =>
    detailsOf('spirits', spirit, forPlayers).flatMap(({ type, label, text }) =>
      type === 'paragraph' ? written(label, text) : entries([[label, text]]),
    )
  const shown = shownSheet(campaign, spirit, system)
  const body = shown?.system.spirit.statblock(shown.sheet, rulesOf(campaign))
  const identity = entries([
    ['Destroyed', spirit.ended ? 'Yes' : ''],
    ['Haunt', campaign.locations.get(spirit.locationId)?.name ?? ''],
    ['Attitude', upperFirst(spirit.attitude)],
    ['Tags', spirit.tags.join(', ')],
    ...Object.entries(spirit.custom),
  ])
  const sections: StatSection[] = [
    ...(body?.sections ?? []),
    { title: 'Notes', entries: [...details(true), ...whole('notes')] },
    { title: 'Secrets', secret: true, entries: [...details(false), ...whole('secrets')] },
  ]
  const joined = {
    subtitle: body?.subtitle || upperFirst(nameOf(spirit.kind, campaign)),
    characteristics: body?.characteristics ?? [],
    rows: [...(body?.rows ?? []), ...identity.map(({ name, text }) => plainRow(name, text))],
    sections: sections.filter((section) => section.entries.length > 0),
  }
  return {
    title: withSecretsLabelled(spirit.name),
    system: shown?.system.name ?? null,
    ...inPlainWords(joined, names),
  }
}
