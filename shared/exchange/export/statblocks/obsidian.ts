import type { Statblock } from '@shared/rules'
import { cleanLine } from '../../clean-text'
import { statblockByline, statblocksOf, type ExportRequest } from '../format'
import { escapeMarkdown, paragraphsOf } from './markdown'
import { plainProseOf } from '../prose'
import { frontMatter, writeYaml } from '../yaml'
import { statblockExporter } from './subject'

interface Trait {
  name: string
  desc: string
}

const WORD_JOINER = '\u2060'

/** The plugin drops a trait that shares its name or its text with another. An invisible mark tells them apart. */
function uniqueTextMaker(): (text: string) => string {
  const seen = new Map<string, number>()
  return (text) => {
    const before = seen.get(text) ?? 0
    seen.set(text, before + 1)
    return text + WORD_JOINER.repeat(before)
  }
}

/** The plugin takes the backslash off `\#` before it reads its YAML again, and finds links in spite of one. */
const withEntities = (markdown: string): string =>
  markdown.replace(/\\(.)/g, (escape, character: string) =>
    '#[]'.includes(character) ? `&#${character.charCodeAt(0)};` : escape,
  )

/** The name and the type are shown as plain text but for links, which an invisible mark breaks up. */
const unlinked = (text: string): string =>
  cleanLine(text).replace(/\[(?=\[)|\](?=\()|\\(?=#)/g, `$&${WORD_JOINER}`)

/** Everything is a trait, since the layout's other fields carry the labels and arithmetic of 5e. */
function traitsOf({ characteristics, rows, sections }: Statblock): Trait[] {
  const figures = characteristics.map(({ label, value }) => `${label} ${value}`).join(', ')
  const entries = [
    ...(figures ? [{ name: 'Characteristics', text: figures }] : []),
    ...rows.map(({ label, value }) => ({ name: label, text: value })),
    ...sections.flatMap(({ title, entries }) => [{ name: title.toUpperCase(), text: '' }, ...entries]),
  ]
  const [uniqueName, uniqueText] = [uniqueTextMaker(), uniqueTextMaker()]
  return entries.map((entry) => ({
    name: uniqueName(withEntities(escapeMarkdown(entry.name))),
    desc: uniqueText(withEntities(paragraphsOf(plainProseOf(entry)))),
  }))
}

function blockOf(statblock: Statblock): string {
  const creature = {
    layout: 'Basic 5e Layout',
    name: unlinked(statblock.title),
    type: unlinked(statblockByline(statblock)),
    traits: traitsOf(statblock),
  }
  return `\`\`\`statblock\n${writeYaml(creature)}\`\`\`\n`
}

function writeNote(request: ExportRequest): string {
  const properties = { statblock: 'inline', edition: request.edition ?? 'gm' }
  return [frontMatter(properties), ...statblocksOf(request).map(blockOf)].join('\n')
}

export const obsidianExporter = statblockExporter({
  id: 'obsidian',
  label: 'Obsidian (Fantasy Statblocks)',
  hint: 'A note for the Fantasy Statblocks plugin.',
  extension: 'md',
  write: writeNote,
})
