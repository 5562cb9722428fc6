import { escape } from 'es-toolkit'
import type { Run } from '@shared/world/prose/markdown'
import type { StatEntry, Statblock, StatRow, StatSection } from '@shared/rules'
import { cleanParagraph } from '../../clean-text'
import { statblockByline, isShortRow } from '../format'
import { entryLeadIn, proseOf } from '../prose'

export const htmlText = (text: string): string => escape(cleanParagraph(text)).replaceAll('\n', '<br>')

function table(figures: StatRow[]): string {
  const labels = figures.map(({ label }) => `<th scope="col">${htmlText(label)}</th>`).join('')
  const values = figures.map(({ value }) => `<td>${htmlText(value)}</td>`).join('')
  return `<table><thead><tr>${labels}</tr></thead><tbody><tr>${values}</tr></tbody></table>`
}

const rowHtml = (row: StatRow): string =>
  `<p${isShortRow(row) ? '' : ' class="long"'}><strong>${htmlText(row.label)}</strong> ${htmlText(row.value)}</p>`

function runHtml({ text, bold, italics, secret }: Run): string {
  const slanted = italics ? `<em>${htmlText(text)}</em>` : htmlText(text)
  const html = bold ? `<strong>${slanted}</strong>` : slanted
  return secret ? `<span class="secret-part">${html}</span>` : html
}

const entryHtml = (entry: StatEntry): string =>
  proseOf(entry)
    .map((runs, index) => {
      const lead = index === 0 && entry.name ? `<strong>${htmlText(entryLeadIn(entry))}</strong> ` : ''
      return `<p>${lead}${runs.map(runHtml).join('')}</p>`
    })
    .join('')

/** Foundry, too, knows a section of this class as one to keep from players. */
const sectionHtml = ({ title, entries, secret }: StatSection): string =>
  `<section${secret ? ' class="secret"' : ''}><h3>${htmlText(title)}</h3>${entries.map(entryHtml).join('')}</section>`

/** All of a statblock but its title, in markup that reads well without a style sheet. */
export function statblockHtml(statblock: Statblock): string {
  const { characteristics, rows, sections } = statblock
  const parts = [
    statblockByline(statblock) && `<p class="byline"><em>${htmlText(statblockByline(statblock))}</em></p>`,
    characteristics.length > 0 && table(characteristics),
    rows.length > 0 && `<div class="rows">${rows.map(rowHtml).join('')}</div>`,
    ...sections.map(sectionHtml),
  ]
  return parts.filter(Boolean).join('\n')
}
