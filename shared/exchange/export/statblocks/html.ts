import { upperFirst } from 'es-toolkit'
import { NOUNS } from '@shared/campaign'
import { sigilSvg } from '@shared/base/sigil'
import { counted } from '@shared/base/text'
import { sigilOf } from '@shared/players/edition'
import { dataUrlOf } from '../data-url'
import {
  editionName,
  statblocksOf,
  tableIn,
  tooManyToPrint,
  type IllustratedStatblock,
  type ExportRequest,
} from '../format'
import { illustrationsOf, type Illustrations } from '../illustrations'
import { htmlText, statblockHtml } from './statblock-html'
import { statblockExporter } from './subject'

/** The page runs nothing and fetches nothing, wherever it is opened. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

/** Spirits come first in an export, so a later index is a mortal's. */
function sigilIn({ spirits, campaign }: ExportRequest, index: number): string {
  const spirit = spirits[index]
  return spirit ? sigilSvg(sigilOf(spirit, campaign)) : ''
}

/** The footer shows only where a statblock is taken out of its page, as a picture. */
const articleOf = (
  statblock: IllustratedStatblock,
  index: number,
  request: ExportRequest,
  loaded: Illustrations,
): string => `
<article id="spirit-${index + 1}">
${statblock.portrait ? `<img alt="" src="${dataUrlOf(statblock.portrait)}">` : sigilIn(request, index)}<h2>${htmlText(statblock.title)}</h2>
${statblockHtml(statblock, loaded)}
<footer>${editionName(request)}</footer>
</article>`

async function writePage(request: ExportRequest): Promise<string> {
  const { HTML_STYLE } = await import('./html-style')
  const statblocks = statblocksOf(request)
  const loaded = await illustrationsOf(request, statblocks)
  const [title, edition] = [htmlText(request.campaign.settings.name), editionName(request)]
  const links = statblocks.map(({ title }, index) => `<a href="#spirit-${index + 1}">${htmlText(title)}</a>`)
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} (${edition})</title>
<style>${HTML_STYLE}</style>
</head>
<body>
<header><h1>${title}</h1><p>${counted(statblocks.length, NOUNS[tableIn(request)])} · ${edition}</p></header>
${links.length > 2 ? `<nav aria-label="${upperFirst(tableIn(request))}">${links.join('\n')}</nav>` : ''}
<main>${statblocks.map((statblock, index) => articleOf(statblock, index, request, loaded)).join('')}
</main>
</body>
</html>
`
}

export const htmlExporter = statblockExporter({
  id: 'html',
  label: 'Web page',
  hint: 'One file that opens in any browser, offline.',
  extension: 'html',
  needs: ['portraits'],
  write: writePage,
})

export const pngExporter = statblockExporter({
  id: 'png',
  label: 'Picture (PNG)',
  hint: 'Copy one statblock into a chat, or save several in a zip.',
  extension: 'png',
  only: 'window',
  needs: ['portraits'],
  rasterised: true,
  obstacle: tooManyToPrint,
  write: writePage,
})
