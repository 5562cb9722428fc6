import { escape } from 'es-toolkit'
import type { PicturePiece, Run } from '@shared/world/prose/markdown'
import type { StatEntry, Statblock, StatRow, StatSection } from '@shared/rules'
import { cleanLine, cleanParagraph } from '../../clean-text'
import { dataUrlOf } from '../data-url'
import { statblockByline, isShortRow } from '../format'
import type { Illustrations } from '../illustrations'
import { entryLeadIn, paragraphsOf, SECRET_PICTURE, type Paragraph } from '../prose'

export const htmlText = (text: string): string => escape(cleanParagraph(text)).replaceAll('\n', '<br>')

function table(figures: StatRow[]): string {
  const labels = figures.map(({ label }) => `<th scope="col">${htmlText(label)}</th>`).join('')
  const values = figures.map(({ value }) => `<td>${htmlText(value)}</td>`).join('')
  return `<table><thead><tr>${labels}</tr></thead><tbody><tr>${values}</tr></tbody></table>`
}

const rowHtml = (row: StatRow): string =>
  `<p${isShortRow(row) ? '' : ' class="long"'}><strong>${htmlText(row.label)}</strong> ${htmlText(row.value)}</p>`

function runHtml({ text, bold, italics, highlighted, secret }: Run): string {
  const words = highlighted ? `<mark>${htmlText(text)}</mark>` : htmlText(text)
  const slanted = italics ? `<em>${words}</em>` : words
  const html = bold ? `<strong>${slanted}</strong>` : slanted
  return secret ? `<span class="secret-part">${html}</span>` : html
}

function pictureHtml({ name, alt, width, secret }: PicturePiece, loaded: Illustrations): string {
  const picture = loaded.get(name)
  if (!picture) return ''
  const html = `<img alt="${escape(cleanLine(alt))}"${width ? ` width="${width}"` : ''} src="${dataUrlOf(picture)}">`
  return `<p>${secret ? `<span class="secret-part">${SECRET_PICTURE}<br>${html}</span>` : html}</p>`
}

function paragraphHtml({ runs, pictures, depth = 0 }: Paragraph, loaded: Illustrations, lead = ''): string {
  const words = lead + runs.map(runHtml).join('')
  const indent = '&emsp;'.repeat(Math.max(0, depth - 1))
  return [words && `<p>${indent}${words}</p>`, ...pictures.map((each) => pictureHtml(each, loaded))].join('')
}

function entryHtml(entry: StatEntry, loaded: Illustrations): string {
  const name = entry.name && `<strong>${htmlText(entryLeadIn(entry))}</strong> `
  const html = paragraphsOf(entry).map((paragraph, index, all) => {
    const { row } = paragraph
    const lead = index === 0 ? name : ''
    if (!row) return paragraphHtml(paragraph, loaded, lead)
    const goesOn = (step: number): boolean => all[index + step]?.row?.shares === row.shares
    return [
      lead && `<p>${lead}</p>`,
      goesOn(-1) ? '' : '<table>',
      `<tr>${row.cells.map((cell) => `<td>${paragraphHtml(cell, loaded)}</td>`).join('')}</tr>`,
      goesOn(1) ? '' : '</table>',
    ].join('')
  })
  return html.join('')
}

/** Foundry, too, knows a section of this class as one to keep from players. */
const sectionHtml = ({ title, entries, secret }: StatSection, loaded: Illustrations): string =>
  `<section${secret ? ' class="secret"' : ''}><h3>${htmlText(title)}</h3>${entries.map((entry) => entryHtml(entry, loaded)).join('')}</section>`

/** All of a statblock but its title, in markup that reads well without a style sheet. */
export function statblockHtml(statblock: Statblock, loaded: Illustrations = new Map()): string {
  const { characteristics, rows, sections } = statblock
  const parts = [
    statblockByline(statblock) && `<p class="byline"><em>${htmlText(statblockByline(statblock))}</em></p>`,
    characteristics.length > 0 && table(characteristics),
    rows.length > 0 && `<div class="rows">${rows.map(rowHtml).join('')}</div>`,
    ...sections.map((section) => sectionHtml(section, loaded)),
  ]
  return parts.filter(Boolean).join('\n')
}
