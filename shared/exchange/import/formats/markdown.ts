import { isHidden, isMarkdown } from '../file-names'
import type { Importer } from '../importer'
import { decodeText } from '../text'
import { readVault } from '../vault/read'
import { isMostlyStatblocks, looksLikeStatblocks, OWN_PROPERTIES, readStatblockText } from './pasted/text'

/** One Markdown file is a page, unless it is a bestiary or spirits are asked for. A vault's page has properties. */
export const markdownImporter: Importer = {
  hints: { Notes: 'Markdown files' },
  extensions: ['md', 'markdown'],
  readAs: ['note', 'statblocks'],
  recognises: isMarkdown,
  async read(file, options) {
    if (options.asNotes) return readVault([file], options)
    const { text, encoding } = decodeText(file, options.encoding)
    const isBestiary =
      options.statblocks ??
      (OWN_PROPERTIES.test(text) ||
        (options.as === 'spirits' || options.as === 'mortals'
          ? looksLikeStatblocks(text, options.rules)
          : !text.startsWith('---') && isMostlyStatblocks(text, options.rules)))
    const batch = isBestiary ? readStatblockText(text, options) : await readVault([file], options)
    return { ...batch, encoding }
  },
}

export const zippedNotesImporter: Importer = {
  hints: { Notes: 'an Obsidian vault' },
  extensions: ['zip'],
  recognises: (file) => file.entries().some(isMarkdown),
  read(file, options) {
    const entries = file.entries()
    // Paths start with the folder that was chosen, and a zip may or may not hold that folder itself.
    const roots = new Set(
      entries.filter((entry) => !isHidden(entry)).map(({ name }) => name.slice(0, name.indexOf('/') + 1)),
    )
    const folder = roots.size === 1 && !roots.has('') ? '' : `${file.name.replace(/\.zip$/i, '')}/`
    return readVault(
      entries.map(({ name, bytes }) => ({ name: folder + name, bytes })),
      options,
    )
  },
}
