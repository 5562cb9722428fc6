import type { StatblockFormat } from './format'
import { foundryFormat, foundryJournalFormat } from './foundry'
import { homebreweryFormat } from './homebrewery'
import { htmlFormat } from './html'
import { jsonFormat } from './json'
import { markdownFormat } from './markdown'
import { obsidianFormat } from './obsidian'
import { pdfFormat } from './pdf'
import { csvFormat } from './roster-csv'
import { textFormat } from './text'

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
