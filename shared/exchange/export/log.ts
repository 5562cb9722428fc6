import { formatClock, formatDate } from '@shared/world/calendar'
import type { LogEntry, Settings } from '@shared/campaign'
import { escapeMarkdown, paragraphsOf } from './statblocks/markdown'

/** Log entries in the order given, under a heading for each day. Annotations are quoted. */
export function writeLogMarkdown({ name, calendar }: Settings, entries: readonly LogEntry[]): string {
  const dates = entries.map(({ at }) => formatDate(calendar, at))
  const blocks = entries.flatMap(({ at, title, lines, annotation }, index) => [
    dates[index] !== dates[index - 1] && `## ${escapeMarkdown(dates[index] ?? '')}`,
    `### ${formatClock(calendar, at)} ${escapeMarkdown(title)}`,
    lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
    annotation.trim() && paragraphsOf(annotation).replace(/^/gm, '> '),
  ])
  return `${[`# ${escapeMarkdown(name)}: log`, ...blocks].filter(Boolean).join('\n\n')}\n`
}
