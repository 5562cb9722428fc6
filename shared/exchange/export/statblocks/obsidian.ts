import { mapValues } from 'es-toolkit'
import type { Json, JsonFields } from '@shared/campaign'
import { isObject } from '@shared/base/values'
import type { StatEntry, Statblock } from '@shared/rules'
import { cleanLine } from '../../clean-text'
import { sectionHeading, statblockByline, type ExportRequest } from '../format'
import { escapeMarkdown, paragraphsOf } from './markdown'
import { plainProseOf } from '../prose'
import { frontMatter, writeYaml } from '../yaml'
import { toolStatblocksOf, type ToolStatblock } from './native'
import { statblockExporter } from './subject'

type Trait = { name: string; desc: string }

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

/** A whole statblock as traits, since the layout's other fields carry the labels and arithmetic of one game. */
function entriesOf({ characteristics, rows, sections }: Statblock): StatEntry[] {
  const figures = characteristics.map(({ label, value }) => `${label} ${value}`).join(', ')
  return [
    ...(figures ? [{ name: 'Characteristics', text: figures }] : []),
    ...rows.map(({ label, value }) => ({ name: label, text: value })),
    ...sections.flatMap((section) => [
      { name: sectionHeading(section).toUpperCase(), text: '' },
      ...section.entries,
    ]),
  ]
}

function traitsOf(entries: StatEntry[]): Trait[] {
  const [uniqueName, uniqueText] = [uniqueTextMaker(), uniqueTextMaker()]
  return entries.map((entry) => ({
    name: uniqueName(withEntities(escapeMarkdown(entry.name))),
    desc: uniqueText(withEntities(paragraphsOf(plainProseOf(entry)))),
  }))
}

const isTrait = (value: Json): value is Trait => isObject(value) && typeof value.desc === 'string'

/** The layout has no place for a haunt, notes or secrets, so they follow the traits. */
function nativeProperties(creature: JsonFields, story: Statblock): JsonFields {
  const details = story.rows.length > 0 ? [{ name: 'DETAILS', text: '' }] : []
  const told = [...details, ...entriesOf(story)]
  return mapValues(
    told.length > 0 ? { ...creature, traits: creature.traits ?? [] } : creature,
    (value, key) => {
      if (typeof value === 'string') return unlinked(value)
      if (!Array.isArray(value) || !value.every(isTrait)) return value
      const own = value.map(({ name, desc }) => ({ name, text: desc }))
      return traitsOf(key === 'traits' ? [...own, ...told] : own)
    },
  )
}

function blockOf(statblock: ToolStatblock): string {
  const { native } = statblock
  const creature = {
    layout: 'Basic 5e Layout',
    name: unlinked(statblock.title),
    ...(native
      ? nativeProperties(native.creature, native.story)
      : { type: unlinked(statblockByline(statblock)), traits: traitsOf(entriesOf(statblock)) }),
  }
  return `\`\`\`statblock\n${writeYaml(creature)}\`\`\`\n`
}

function writeNote(request: ExportRequest): string {
  const properties = { statblock: 'inline', edition: request.edition ?? 'gm' }
  return [frontMatter(properties), ...toolStatblocksOf(request).map(blockOf)].join('\n')
}

export const obsidianExporter = statblockExporter({
  id: 'obsidian',
  label: 'Obsidian (Fantasy Statblocks)',
  hint: 'A note for the Fantasy Statblocks plugin.',
  extension: 'md',
  write: writeNote,
})
