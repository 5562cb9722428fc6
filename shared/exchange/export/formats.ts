import type { StatblockFormat } from './format'
import { foundryFormat, foundryJournalFormat } from './statblocks/foundry'
import { homebreweryFormat } from './statblocks/homebrewery'
import { htmlFormat } from './statblocks/html'
import { jsonFormat } from './statblocks/json'
import { markdownFormat } from './statblocks/markdown'
import { obsidianFormat } from './statblocks/obsidian'
import { pdfFormat } from './pdf'
import { csvFormat } from './statblocks/roster-csv'
import { textFormat } from './statblocks/text'

/** Every way to export statblocks, for the window and the command alike. The first is the default. */
export const STATBLOCK_FORMATS: readonly [StatblockFormat, ...StatblockFormat[]] = [
  textFormat,
  markdownFormat,
  jsonFormat,
  csvFormat,
  pdfFormat,
  htmlFormat,
  obsidianFormat,
  homebreweryFormat,
  foundryFormat,
  foundryJournalFormat,
]
