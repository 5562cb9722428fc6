import type { StatEntry, Statblock, StatRow } from '@shared/rules'
import { cleanLine, cleanParagraph } from '../../clean-text'
import { sectionHeading, statblockByline } from '../format'
import { readableStatblocksOf } from './readable'
import { statblockExporter } from './subject'

/** One line of the user's text, with every character that Markdown or its dialects act on made literal. */
export const escapeMarkdown = (text: string): string =>
  cleanLine(text)
    .replace(/[\\`*_{}[\]<>|#~$&]|%(?=%)|=(?==)/g, '\\$&')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')

export const paragraphsOf = (text: string): string =>
  cleanParagraph(text)
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(escapeMarkdown).join('  \n'))
    .join('\n\n')

/** Figures under their labels. A dialect may have its own `escape`, and its own mark for a centred column. */
export function markdownTable(figures: StatRow[], escape = escapeMarkdown, centred = ':-:'): string {
  const row = (cellOf: (figure: StatRow) => string): string => `| ${figures.map(cellOf).join(' | ')} |`
  return [row(({ label }) => escape(label)), row(() => centred), row(({ value }) => escape(value))].join('\n')
}

const rowMarkdown = ({ label, value }: StatRow): string =>
  `- **${escapeMarkdown(label)}${value ? `:** ${escapeMarkdown(value)}` : '**'}`

const entryMarkdown = ({ name, text }: StatEntry): string =>
  [name && `**${escapeMarkdown(name)}${text ? '.' : ''}**`, paragraphsOf(text)].filter(Boolean).join(' ')

/** All of a statblock but its title, as blocks to be set apart by blank lines. */
export function statblockBlocks(statblock: Statblock): string[] {
  const { characteristics, rows, sections } = statblock
  const byline = escapeMarkdown(statblockByline(statblock))
  const blocks = [
    byline && `*${byline}*`,
    characteristics.length > 0 ? markdownTable(characteristics) : '',
    rows.map(rowMarkdown).join('\n'),
    ...sections.flatMap((section) => [
      `### ${escapeMarkdown(sectionHeading(section))}`,
      ...section.entries.map(entryMarkdown),
    ]),
  ]
  return blocks.filter(Boolean)
}

const statblockMarkdown = (statblock: Statblock): string =>
  `${[`## ${escapeMarkdown(statblock.title)}`, ...statblockBlocks(statblock)].join('\n\n')}\n`

export const markdownExporter = statblockExporter({
  id: 'markdown',
  label: 'Markdown',
  extension: 'md',
  write: (request) => readableStatblocksOf(request).map(statblockMarkdown).join('\n'),
})
