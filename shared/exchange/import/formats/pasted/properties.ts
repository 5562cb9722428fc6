import { CUSTOM, type FilledCell } from '../../cells'
import { pageAliases, pageTags, parsePage } from '../../vault/page'

const FRONT_MATTER = /^---[^]*?\n---/
const OBSIDIAN_PROPERTY = /^(?:tags?|alias(?:es)?|cssclass(?:es)?):.*(?:\r?\n(?:[ \t]|- ).*)*/gim

/** Takes the properties that Obsidian gives any note out of the way of its statblocks. Every line keeps its number. */
export function splitOffProperties(given: string): { text: string; cells: FilledCell[] } {
  const page = parsePage('', given)
  if (Object.keys(page.properties).length === 0) return { text: given, cells: [] }
  return {
    text: given.replace(FRONT_MATTER, (head) =>
      head.replace(OBSIDIAN_PROPERTY, (lines) => lines.replace(/.+/g, '')),
    ),
    cells: [
      { header: 'Tags', target: 'tags', text: pageTags(page).join(', ') },
      { header: 'Aliases', target: CUSTOM, text: pageAliases(page).join(', ') },
    ].filter(({ text }) => text),
  }
}
