import type { Statblock } from '@shared/rules'
import { cleanParagraph } from '../../clean-text'
import { sectionHeading, statblockByline } from '../format'
import { readableStatblocksOf } from './readable'
import { statblockExporter } from './subject'

const indented = (text: string): string => text.trim().replace(/^(?=.)/gm, '  ')

function statblockText(statblock: Statblock): string {
  const { title, characteristics, rows, sections } = statblock
  const lines = [
    title,
    '='.repeat(Math.min([...title].length, 78)),
    statblockByline(statblock),
    characteristics.map(({ label, value }) => `${label} ${value}`).join('  '),
    ...rows.map(({ label, value }) => (value ? `${label}: ${value}` : label)),
    ...sections.flatMap((section) => [
      `\n${sectionHeading(section)}`,
      ...section.entries.map(({ name, text }) => indented([name, text].filter(Boolean).join(': '))),
    ]),
  ]
  // Control characters in a name must not reach a terminal.
  return cleanParagraph(`${lines.filter(Boolean).join('\n')}\n`)
}

export const textExporter = statblockExporter({
  id: 'text',
  label: 'Plain text',
  extension: 'txt',
  write: (request) => readableStatblocksOf(request).map(statblockText).join('\n\n'),
})
