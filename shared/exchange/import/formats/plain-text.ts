import type { Importer } from '../importer'
import { chooseDelimiter, readDelimited } from '../tables/delimited'
import { LayoutGuesser } from '../tables/layout'
import { readTable } from '../tables/table'
import { brewStart } from './pasted/brew'
import { looksLikeStatblocks, readStatblockText } from './pasted/text'

/** Below a table's header, Homebrewery's marks are only the text of a cell. */
function isBrew(text: string, guesser: LayoutGuesser): boolean {
  const start = brewStart(text)
  return start >= 0 && chooseDelimiter(text.slice(0, start), guesser).score <= 1
}

/** Any other text is a table or statblocks, whichever it looks more like. */
export const textImporter: Importer = {
  hints: { 'Spirits and locations': 'CSV or TSV, with a column headed “name”', Statblocks: 'plain text' },
  extensions: ['csv', 'tsv', 'txt', 'gz'],
  readAs: ['spirits', 'mortals', 'locations', 'statblocks'],
  recognises: () => true,
  read(file, options) {
    const text = file.text()
    const guesser = new LayoutGuesser(options.rules, options)
    if (options.statblocks ?? isBrew(text, guesser)) return readStatblockText(text, options)
    const { delimiter, score, isGrid } = chooseDelimiter(text, guesser)
    const isTable =
      score > 1 || options.statblocks === false || options.as === 'locations' || /\.[ct]sv$/i.test(file.name)
    const isProse = score === 0 && !isGrid && options.headerRow === undefined && !options.columns
    if (!isTable && (looksLikeStatblocks(text, options.rules) || (isProse && /[\d.!?:]/.test(text))))
      return readStatblockText(text, options)
    return readTable('Table', readDelimited(text, delimiter), options)
  },
}
