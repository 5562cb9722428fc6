import type { StatblockFormat } from './format'
import { jsonFormat } from './json'
import { markdownFormat } from './markdown'
import { csvFormat } from './roster-csv'
import { textFormat } from './text'

/** Every way to export statblocks, for the window and the command alike. The first is the default. */
export const STATBLOCK_FORMATS: readonly [StatblockFormat, ...StatblockFormat[]] = [
  textFormat,
  markdownFormat,
  jsonFormat,
  csvFormat,
]
