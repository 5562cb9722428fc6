import { capitalize, lowerCase, mapValues, omitBy, once, partition, upperFirst } from 'es-toolkit'
import { stringify } from 'yaml'
import type { RuleSystem } from '@shared/rules'
import { CUSTOM_SECTION } from '@shared/systems'
import { LINK } from '@shared/base/secrets'
import { isObject } from '@shared/base/values'
import { cleanLine } from '../../../clean-text'
import { ownFenceIn, type Fence } from '../../../statblock-fences'
import { CUSTOM, type FilledCell } from '../../cells'
import { htmlToText } from '../../html'
import { isNested, pageName, parsePage, withLinksMended, YAML_OPTIONS, type Page } from '../../vault/page'
import {
  figuresIn,
  isRoleRow,
  systemInByline,
  WRITTEN_SECTIONS,
  type PrintedItem,
  type PrintedStatblock,
} from './exported-text'
import { BASE_KEYS, basesOf, isTrait, withInherited, type Bestiary } from './inheritance'
import { cleanLines, lineOf, type StatblockLine } from './lines'
import { columnNamed } from './parts'

/** What only tells the plug-in how to draw a block. */
const SETTINGS = [
  'layout',
  'columns',
  'columnWidth',
  'columnHeight',
  'forceColumns',
  'forcecolumns',
  'dice',
  'render',
  'export',
  'bestiary',
]

const TRAIT_LIST = /(?:traits|actions)$/

/** The dice that follow a bonus only so that the plug-in can roll it: `+8 (1d20+8)`. */
const ROLL_HINT = /(?<=([+-]\d{1,3})) \(1d20\1\)/g
const ALIASED_LINK = /\[\[[^[\]|]{1,200}\|([^[\]]{1,200})\]\]/g

/** The plug-in draws a list that is written in HTML. */
const HTML_LIST = /<([ou]l)[ >].{0,4000}?<\/\1>/g

/** The traits with which our own export heads what is no part of a sheet. */
const OWN_HEADINGS = ['Details', `${CUSTOM_SECTION} (secret)`, ...WRITTEN_SECTIONS.keys()]

/** The creature that the plug-in reads from a page's properties, if they say more than columns can. */
function fenceOfProperties(page: Page): Fence | undefined {
  const { statblock, ...creature } = page.properties
  if (statblock !== 'true' && statblock !== 'inline') return undefined
  if (!creature.extends && !Array.isArray(creature.stats) && !Object.values(creature).some(isNested))
    return undefined
  return { yaml: stringify({ name: pageName(page), ...creature }, YAML_OPTIONS), firstLine: 1, lastLine: 1 }
}

export const fenceOfPage = (page: Page): Fence | undefined => ownFenceIn(page.body) ?? fenceOfProperties(page)

const labelOf = (key: string): string => (key.length <= 2 ? key.toUpperCase() : upperFirst(lowerCase(key)))

/** `{ stealth: 4 }` is a bonus, as in a book's `Stealth +4`. */
function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(', ')
  if (!isObject(value))
    return String(value ?? '')
      .replaceAll('\u2060', '')
      .replace(HTML_LIST, (list) => `\n${htmlToText(list)}\n`)
      .replace(/&#\d+;/g, htmlToText)
      .trim()
  return Object.entries(value)
    .map(([key, each]) =>
      `${upperFirst(key.replaceAll('_', ' '))} ${wordsOf(each).replace(/^\d+$/, '+$&')}`.trim(),
    )
    .join(', ')
}

/** The plug-in's bestiary repeats a description's figures for dice rollers, with an attack bonus of 0 for none. */
function isRollerCopy(key: string, value: unknown, description: string): boolean {
  if (!['attack_bonus', 'damage_dice', 'damage_bonus'].includes(key)) return false
  const figure = wordsOf(value).replace(/^(?=\d+$)/, '+')
  const figures: string[] = description.replace(/([+-]) /g, '$1').match(/\d+d\d+|[+-]\d+/g) ?? []
  return figure === '+0' || figures.includes(figure)
}

function traitOf(trait: unknown): { name: string; text: string } {
  if (!isTrait(trait)) return { name: '', text: wordsOf(trait) }
  const { name, desc, traits, ...fields } = trait
  const others = omitBy(fields, (value, key) => isRollerCopy(String(key), value, wordsOf(desc)))
  const inner = [traits ?? []].flat().map(traitOf)
  const told = inner.map(({ name, text }) => [name, text].filter(Boolean).join(': '))
  return {
    name: wordsOf(name).replace(/[*_]|\.$/g, ''),
    text: [`${wordsOf(desc)} ${wordsOf(others)}`.trim(), ...told].filter(Boolean).join('\n'),
  }
}

/** The plug-in also takes a trait as `[name, description]`. */
const fromPair = (trait: unknown): unknown =>
  Array.isArray(trait) && trait.length > 1 ? { name: trait[0], desc: trait.slice(1) } : trait

/** A sentence, or `1st level (2 slots): sleep`. */
const spellLines = (entry: unknown): string[] =>
  isObject(entry)
    ? Object.entries(entry).map(([level, spells]) => `${level}: ${wordsOf(spells)}`)
    : [wordsOf(entry)]

/** A block's fields with its traits all in one form, and a fifth-edition list of spells as one of them. */
function withPlainTraits(written: Record<string, unknown>): Record<string, unknown> {
  const fields = mapValues(written, (value, key) =>
    TRAIT_LIST.test(key) && Array.isArray(value) ? value.map(fromPair) : value,
  )
  const { spells, ...others } = fields
  if (!Array.isArray(fields.stats) || !Array.isArray(spells) || spells.some(isTrait)) return fields
  const desc = spells.flatMap(spellLines).join('\n')
  return desc ? { ...others, traits: [fields.traits || [], { name: 'Spellcasting', desc }].flat() } : others
}

const unescaped = (text: string): string => text.replace(/\\(\W)/g, '$1')

const parsed = (yaml: string): Page => parsePage('', `---\n${yaml}\n---\n`)

/** The plug-in takes links where YAML does not, as in `languages: [[Elvish]], [[Giant]]`, so they are hidden from it. */
function propertiesOf({ yaml }: Pick<Fence, 'yaml'>): Page {
  const page = parsed(yaml)
  if (!page.fault) return page
  const links: string[] = []
  const mended = parsed(yaml.replace(LINK, (link) => `⟦${links.push(link) - 1}⟧`))
  const json = JSON.stringify(mended.properties).replace(/⟦(\d+)⟧/g, (mark, index: string) =>
    JSON.stringify(links[Number(index)] ?? mark).slice(1, -1),
  )
  return { ...mended, properties: JSON.parse(json) as Page['properties'] }
}

/** A block without the entries that are not valid YAML, and those entries as they were written. */
function soundPartOf(fence: Fence): { properties: Page['properties']; broken: string[] } | undefined {
  const whole = propertiesOf(fence)
  if (!whole.fault) return { properties: whole.properties, broken: [] }
  const [broken, sound] = partition(fence.yaml.split(/\n(?=\w+:)/), (yaml) => !!propertiesOf({ yaml }).fault)
  const { properties } = propertiesOf({ yaml: sound.join('\n') })
  return properties.name ? { properties, broken } : undefined
}

/** Whether the block that a page is about is not valid YAML. */
export function hasBrokenFence(body: string): boolean {
  const fence = ownFenceIn(body)
  return !!fence && !!propertiesOf(fence).fault
}

/** Takes off the traits under our own headings, as cells. */
function splitOffOwn(traits: unknown[]): { open: unknown[]; cells: FilledCell[] } {
  const open: unknown[] = []
  const cells = new Map<string, FilledCell>()
  let heading: string | undefined
  for (const trait of traits) {
    const { name, text } = traitOf(trait)
    const next = text ? undefined : OWN_HEADINGS.find((each) => each.toUpperCase() === name)
    if (next) heading = next
    else if (!heading) open.push(trait)
    else {
      const header = name || heading
      const isColumn = heading === 'Details' && !isRoleRow({ section: '', name, text })
      const target = (WRITTEN_SECTIONS.get(heading)?.[name] ?? (isColumn && columnNamed(name))) || CUSTOM
      const words = [cells.get(header)?.text ?? [], unescaped(text)].flat().join('\n\n')
      cells.set(header, { header, target, text: words })
    }
  }
  return { open, cells: [...cells.values()] }
}

/** The creatures of some blocks, before those of `others`. The blocks are read only if one is asked for. */
export function bestiaryOf(fences: () => Fence[], others?: Bestiary): Bestiary {
  const creatures = once(() => {
    const all = fences()
      .flatMap((fence) => soundPartOf(fence) ?? [])
      .map(({ properties }) => properties)
    // A block that changes a creature under its own name is not that creature's source.
    const sources = all.filter((each) => !basesOf(each).includes(wordsOf(each.name)))
    return new Map(sources.map((each) => [wordsOf(each.name), each]))
  })
  return (name) => {
    const found = creatures().get(name)
    // A being's haunt, notes and secrets are its own.
    return Array.isArray(found?.traits)
      ? { ...found, traits: splitOffOwn(found.traits).open }
      : (found ?? others?.(name))
  }
}

/** A block that our own export made all of traits, as it does for a being with no sheet in the plug-in's own game. */
export function exportedFence(fence: Fence, systems: readonly RuleSystem[]): PrintedStatblock | undefined {
  if (!/ · |^layout: "/m.test(fence.yaml)) return undefined
  const { name, type, traits, ...others } = propertiesOf(fence).properties
  const byline = wordsOf(type)
  const system = systemInByline(byline, systems)
  const hasStats = system ? 'ac' in others : Object.keys(others).some((key) => !SETTINGS.includes(key))
  if (hasStats || !Array.isArray(traits)) return undefined
  let section = ''
  const items = traits.map(traitOf).flatMap(({ name, text }): PrintedItem[] => {
    if (!text && name === name.toUpperCase()) {
      section = capitalize(name)
      return []
    }
    if (section || name !== 'Characteristics')
      return [{ section, name: unescaped(name), text: unescaped(text) }]
    return unescaped(text)
      .split(/, (?![^(]{0,80}\))/)
      .flatMap(figuresIn)
  })
  const isOurs = system ?? items.some((item) => isRoleRow(item) || WRITTEN_SECTIONS.has(item.section))
  if (!isOurs) return undefined
  const subtitle = system ? byline.slice(0, byline.lastIndexOf(' · ')) : byline
  return { line: fence.firstLine, title: wordsOf(name), subtitle, system, items }
}

/** A block as the lines that a book would print. One in which not even a name is valid YAML is read as text. */
export function readFence(
  fence: Fence,
  bestiary: Bestiary,
): { lines: StatblockLine[]; cells: FilledCell[]; missing: string[] } {
  const { yaml, firstLine } = fence
  const sound = soundPartOf(fence)
  if (!sound) return { lines: cleanLines(yaml), cells: [], missing: [] }
  const { broken } = sound
  const { creature: properties, missing } = withInherited(sound.properties, bestiary)
  const { open, cells } = splitOffOwn(Array.isArray(properties.traits) ? properties.traits : [])
  const { name, ...fields } = omitBy(properties, (_, key) => [...SETTINGS, ...BASE_KEYS].includes(key))
  if (cells.length > 0) fields.traits = open
  const base = wordsOf(basesOf(sound.properties))
  if (name && base) cells.push({ header: 'Based on', target: CUSTOM, text: base })
  if (broken.length > 0)
    cells.push({ header: 'Not valid YAML', target: CUSTOM, text: broken.join('\n').trim() })
  const line = (text: string): StatblockLine => lineOf(firstLine, cleanLine(text))
  const title = wordsOf(name) || base
  const [stats, sections] = [title ? [line(`# ${title}`)] : [], [] as StatblockLine[]]
  for (const [key, value] of Object.entries(withPlainTraits(fields))) {
    if (!Array.isArray(value) || !value.some(isTrait)) {
      const words = wordsOf(withLinksMended(value))
      if (words) stats.push(line(`${labelOf(key)}: ${words}`), line(''))
      continue
    }
    const traits = value.map(traitOf)
    // A list of one trait under its own name, as `skills` can be, is a line of stats.
    const [only] = traits.length === 1 ? traits : []
    if (only?.name === labelOf(key) && /[+-]\d/.test(only.text)) {
      const words = only.text.replace(ROLL_HINT, '').replace(ALIASED_LINK, '$1')
      stats.push(line(words.startsWith(only.name) ? words : `${only.name}: ${words}`), line(''))
      continue
    }
    sections.push(line(`### ${labelOf(key)}`))
    for (const trait of traits) {
      const [first = '', ...others] = trait.text.replace(ROLL_HINT, '').split(/\n+/)
      const named = { ...line(`${trait.name}: ${first}`), raw: `**${trait.name}** ${first}` }
      sections.push(trait.name ? named : line(first), line(''))
      for (const other of others) sections.push({ ...line(other), continues: true }, line(''))
    }
  }
  const [notes, others] = partition(cells, ({ target }) => target === 'notes')
  const prose = notes.flatMap(({ text }) => cleanLines(text)).map((each) => ({ ...each, isProse: true }))
  return { lines: [...stats, ...sections, ...prose], cells: others, missing }
}
