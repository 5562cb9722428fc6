import type { Importer } from '../importer'
import { chooseDelimiter, readDelimited } from '../tables/delimited'
import { LayoutGuesser } from '../tables/layout'
import { readTable } from '../tables/table'
import { isBrew } from './pasted/brew'
import { looksLikeStatblocks, readStatblockText } from './pasted/text'

/** Any other text is a table or statblocks, whichever it looks more like. */
export const textImporter: Importer = {
  hints: { 'Spirits and locations': 'CSV or TSV, with a column headed “name”', Statblocks: 'plain text' },
  extensions: ['csv', 'tsv', 'txt', 'gz'],
  readAs: ['spirits', 'mortals', 'locations', 'statblocks'],
  recognises: () => true,
  read(file, options) {
    const text = file.text()
    if (options.statblocks ?? isBrew(text)) return readStatblockText(text, options)
    const { delimiter, score, isGrid } = chooseDelimiter(text, new LayoutGuesser(options.rules, options))
    const isTable =
      score > 1 || options.statblocks === false || options.as === 'locations' || /\.[ct]sv$/i.test(file.name)
    const isProse = score === 0 && !isGrid && options.headerRow === undefined && !options.columns
    if (!isTable && (looksLikeStatblocks(text, options.rules) || (isProse && /[\d.!?:]/.test(text))))
      return readStatblockText(text, options)
    return readTable('Table', readDelimited(text, delimiter), options)
  },
}
