import type { Campaign, Minutes } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { chronicle, type ChronicleEntry } from '@shared/play'
import { formatClock, formatDate, formatTime } from '@shared/world/calendar'
import { upperFirst } from 'es-toolkit'
import { cleanLine } from '../clean-text'
import type { Exporter } from './exporter'
import { writeJson } from './statblocks/json'
import { escapeMarkdown } from './statblocks/markdown'

const NOTHING = 'Nothing happens.'

/** A sighting's title already names its place. */
const wordsOf = ({ kind, title, location }: ChronicleEntry): string =>
  location && kind !== 'sighting' ? `${title} (${location})` : title

const byDate = ({ settings }: Campaign, entries: ChronicleEntry[]): [string, ChronicleEntry[]][] => [
  ...groupBy(entries, ({ at }) => formatDate(settings.calendar, at)),
]

const spanOf = ({ settings: { calendar, clock } }: Campaign, until: Minutes): string =>
  `From ${formatTime(calendar, clock)} to ${formatTime(calendar, until)}, if nobody intervenes.`

function chronicleText(campaign: Campaign, entries: ChronicleEntry[], until: Minutes): string {
  const line = (entry: ChronicleEntry): string =>
    `  ${formatClock(campaign.settings.calendar, entry.at)}  ${upperFirst(entry.kind).padEnd(8)}  ${cleanLine(wordsOf(entry))}`
  const days = byDate(campaign, entries).map(([date, ofDay]) =>
    [cleanLine(date), ...ofDay.map(line)].join('\n'),
  )
  return `${cleanLine(spanOf(campaign, until))}\n\n${days.join('\n\n') || NOTHING}\n`
}

function chronicleMarkdown(campaign: Campaign, entries: ChronicleEntry[], until: Minutes): string {
  const { name, calendar } = campaign.settings
  const line = (entry: ChronicleEntry): string =>
    `- ${formatClock(calendar, entry.at)} **${upperFirst(entry.kind)}.** ${escapeMarkdown(wordsOf(entry))}`
  const days = byDate(campaign, entries).map(
    ([date, ofDay]) => `## ${escapeMarkdown(date)}\n\n${ofDay.map(line).join('\n')}`,
  )
  const head = `# Chronicle of ${escapeMarkdown(name)} (GM only)\n\n${escapeMarkdown(spanOf(campaign, until))}`
  return `${head}\n\n${days.join('\n\n') || NOTHING}\n`
}

const chronicleJson = ({ settings }: Campaign, entries: ChronicleEntry[]): string =>
  writeJson(entries.map(({ at, ...rest }) => ({ at, date: formatTime(settings.calendar, at), ...rest })))

const FORMATS = [
  { id: 'text', label: 'Plain text', extension: 'txt', writeEntries: chronicleText },
  { id: 'markdown', label: 'Markdown', extension: 'md', writeEntries: chronicleMarkdown },
  { id: 'json', label: 'JSON', extension: 'json', writeEntries: chronicleJson },
]

/** The request's time is when the chronicle ends. */
export const CHRONICLE_EXPORTERS = FORMATS.map(({ writeEntries, ...format }): Exporter => ({
  ...format,
  subject: { id: 'chronicle', label: 'Chronicle' },
  options: ['time'],
  only: 'command',
  noun: () => 'the chronicle',
  title: ({ campaign }) => `${campaign.settings.name} chronicle`,
  write: ({ campaign, time = campaign.settings.clock }) =>
    writeEntries(campaign, chronicle(campaign, time), time),
}))
