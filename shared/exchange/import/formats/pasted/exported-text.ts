import { ROLE_NAMES, type BeingTable, type FieldDefinition } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { CUSTOM_SECTION, systemsOf, type SystemSource } from '@shared/systems'
import { splitAtSecrets } from '@shared/world/prose'
import { cleanParagraph } from '../../../clean-text'
import { markSecrets } from '../../plan/secret-parts'
import { keepsAnything } from './recognise'

/** A figure, a row or an entry of a statblock. Only an entry has a section. */
export interface PrintedItem {
  section: string
  name: string
  text: string
}

/** One statblock of our own text or Markdown export. */
export interface PrintedStatblock {
  line: number
  title: string
  subtitle: string
  system?: RuleSystem
  items: PrintedItem[]
}

/** The sections that hold the GM's own paragraphs, with the roster column of each entry that has a name. */
export const WRITTEN_SECTIONS = new Map<string, Partial<Record<string, string>>>([
  ['Notes', { '': 'notes', Looks: 'looks', Sign: 'sign', Voice: 'voice' }],
  [
    'Secrets',
    {
      '': 'secrets',
      'True name': 'true_name',
      'Among spirits': 'spirit_name',
      Wants: 'wants',
      Taboo: 'taboo',
      Origin: 'origin',
      Bargain: 'bargain',
      'Laid to rest': 'laid_to_rest',
    },
  ],
])

/** The column of each row that says who a being is. */
export const IDENTITY_ROWS: Record<BeingTable, Map<string, string>> = {
  spirits: new Map([
    ['Destroyed', 'destroyed'],
    ['Found at', 'location'],
    // As 0.2.0 printed it.
    ['Haunt', 'location'],
    ['Attitude', 'attitude'],
    ['Tags', 'tags'],
  ]),
  mortals: new Map([
    ['Dead', 'dead'],
    ['Found at', 'location'],
    ['Tags', 'tags'],
  ]),
}

/** Every mortal's statblock has this row, and no spirit's does. */
export const isRoleRow = ({ section, name, text }: PrintedItem): boolean =>
  !section && (name === 'Role' || name === 'Kind') && Object.values(ROLE_NAMES).includes(text)

const isSecretSection = (heading: string): boolean => heading === 'Secrets' || heading.endsWith(' (secret)')

const cellsOf = (row: string): string[] => row.slice(2, -2).split(' | ')

/** Our Markdown laid out as our plain text is. Every mark that the GM typed is escaped, so the rest are ours. */
function asPlainText(markdown: string): string {
  let inSection = false
  return markdown
    .replace(/^### (.*)(?:\n(?!### ).*)*/gm, (section, heading: string) =>
      WRITTEN_SECTIONS.has(heading) ? section : section.replace(/\n(?=\n\*\*)/g, ''),
    )
    .replace(/^(\|.*)\n\| :-: .*\n(\|.*)$/gm, (_, labels: string, values: string) => {
      const figures = cellsOf(values)
      return cellsOf(labels)
        .map((label, at) => `${label}: ${figures[at]}`)
        .join('\n')
    })
    .replace(/^.+$/gm, (line) => {
      const [, level, heading] = /^(#{2,3}) (.*)/.exec(line) ?? []
      if (level) inSection = level === '###'
      if (heading) return inSection ? heading : `${heading}\n=`
      if (inSection)
        return `  ${line.replace(/^\*\*(.+?)(?:\.\*\*( )|\*\*$)/, (_, name, gap) => name + (gap ? ': ' : ''))}`
      return line.replace(/^- \*\*(.+?)\*\*(?!\*)|^\*(.+)\*$/, (_, label, byline) => byline ?? label)
    })
    .replace(/\\(\W)/g, '$1')
}

/** Cuts at the first colon that is outside brackets. */
function itemOf(section: string, line: string): PrintedItem {
  let depth = 0
  for (const { 0: mark, index } of line.matchAll(/[()]|: /g)) {
    if (mark !== ': ') depth += mark === '(' ? 1 : -1
    else if (depth <= 0) return { section, name: line.slice(0, index), text: line.slice(index + 2) }
  }
  return { section, name: line, text: '' }
}

/** `HD 5  AC as plate  Power level 2`. */
export const figuresIn = (line: string): PrintedItem[] =>
  line.split('  ').map((figure) => {
    const at = figure.search(/ (?:\P{L}|\S*$)|(?<=^\p{Lu}+) (?=[\p{L} ]*$)/u)
    return { section: '', name: figure.slice(0, at), text: figure.slice(at + 1) }
  })

function entriesIn(section: string, lines: string[]): PrintedItem[] {
  const named = WRITTEN_SECTIONS.get(section)
  const entries: PrintedItem[] = []
  for (const [index, line] of lines.entries()) {
    const [entry, last] = [itemOf(section, line), entries.at(-1)]
    // A secret part that runs over several lines must stay in one piece.
    const runsOn = last && splitAtSecrets(last.text).at(-1)?.secret
    if (runsOn) last.text += `\n${line}`
    else if (!line) continue
    else if (section.startsWith(CUSTOM_SECTION) && last && !entry.text && lines[index - 1])
      last.text += `\n${line}`
    // On a sheet, only the paragraphs of one entry have a blank line between them.
    else if (!named && last?.text && lines[index - 1] === '') last.text += `\n\n${line}`
    else if (!named || (entry.text && Object.hasOwn(named, entry.name))) entries.push(entry)
    else {
      entries.push({ section, name: '', text: lines.slice(index).join('\n') })
      break
    }
  }
  return entries
}

const signsOf = ({ name, importing }: RuleSystem): string[] =>
  [name, importing.formerName].flatMap((each) => (each ? ` · ${each}` : []))

/** The system that ends the line under a statblock's title. A present name comes before a former one. */
export const systemInByline = (byline: string, systems: readonly RuleSystem[]): RuleSystem | undefined =>
  systems.find(({ name }) => byline.endsWith(` · ${name}`)) ??
  systems.find((system) => signsOf(system).some((sign) => byline.endsWith(sign)))

const hasField = ({ definition }: RuleSystem, test: (field: FieldDefinition) => boolean): boolean =>
  !!definition && [...definition.spirit.fields, ...definition.mortal.fields].some(test)

function statblockIn(
  text: string,
  line: number,
  systems: readonly RuleSystem[],
): PrintedStatblock | undefined {
  const [head = '', ...sections] = text.split(/\n\n(?=\S.*\n\n? {2})/)
  const [title = '', , ...lines] = head.split('\n').filter(Boolean)
  const named = systemInByline(lines[0] ?? '', systems)
  // A sheet of a system that this campaign lacks is kept as written, with its open entries in one list.
  const standIn = !named && /^[^:]+ · /.test(lines[0] ?? '') ? systems.find(keepsAnything) : undefined
  const [system, onlyList] = [named ?? standIn, standIn?.definition?.spirit.sections[0]?.label]
  const byline = (system || !lines[0]?.includes(': ') ? lines.shift() : '') ?? ''
  const hasFigures =
    standIn || (named && (!named.definition || hasField(named, ({ place }) => place === 'row')))
  const items = hasFigures && /^(?!.*:(?: |$)).* /.test(lines[0] ?? '') ? figuresIn(lines.shift() ?? '') : []
  // A list whose items are lines of their own may have one that is only a label.
  const hasBareLines = system && hasField(system, (field) => field.type === 'list' && field.spread)
  for (const each of lines) {
    const [row, last] = [itemOf('', each), items.at(-1)]
    if (row.text) items.push(row)
    else if (hasBareLines || (system?.definition && /: ?$/.test(each)))
      items.push({ ...row, name: row.name.replace(/:$/, '') })
    else if (last && system) last.text += `\n${each}`
    else return undefined
  }
  for (const section of sections) {
    const [heading = '', ...indented] = section.split('\n')
    if (indented.some((each) => /^\S/.test(each))) return undefined
    const isOfSheet = !WRITTEN_SECTIONS.has(heading) && !isSecretSection(heading)
    for (const entry of entriesIn(
      (isOfSheet && onlyList) || heading,
      indented.map((each) => each.slice(2).trimEnd()),
    ))
      items.push(entry)
  }
  return {
    line,
    title,
    subtitle: named ? byline.slice(0, byline.lastIndexOf(' · ')) : byline,
    system,
    items,
  }
}

/** One statblock of our own text or Markdown, unless it is laid out otherwise. */
export function printedStatblock(
  written: string,
  line: number,
  source: SystemSource,
): PrintedStatblock | undefined {
  const text = markSecrets([
    { text: written.startsWith('## ') ? asPlainText(written) : written, secret: false },
  ])
  return /^.+\n=+$/my.test(text) ? statblockIn(text.trimEnd(), line, systemsOf(source)) : undefined
}

const OWN_WORDS = [' · ', ...Object.values(ROLE_NAMES)]
/** A title, and in Markdown a byline or a row straight after it, which an ordinary page does not have. */
const OWN_OPENING = /^(?:## .+\n\n(?:\*[^*\n]+\*\n|- \*\*)|.+\n=+\n)/

const isOfStory = (section: string): boolean =>
  WRITTEN_SECTIONS.has(section) || section === `${CUSTOM_SECTION} (secret)`

const isIdentityRow = ({ section, name }: PrintedItem): boolean => !section && IDENTITY_ROWS.spirits.has(name)

/** Whether it has what we print of a being beside its sheet. With no sheet, we print no other section. */
const hasOwnStory = ({ system, items }: PrintedStatblock): boolean =>
  (items.some(({ section, name }) => isOfStory(section) || name === 'Found at') ||
    (items.length > 0 && items.every(isIdentityRow))) &&
  (!!system || items.every(({ section }) => !section || isOfStory(section)))

/** The statblocks of a text that Veilkeeper exported, or none if any part of it is laid out otherwise. */
export function exportedStatblocks(file: string, source: SystemSource): PrintedStatblock[] {
  const clean = cleanParagraph(file).trim()
  const opensAsOurs = OWN_OPENING.test(clean)
  if (!opensAsOurs && !OWN_WORDS.some((word) => clean.includes(word))) return []
  const statblocks: PrintedStatblock[] = []
  let line = 1
  for (const written of clean.split(clean.startsWith('## ') ? /^(?=## )/m : /^(?=\S.*\n=+$)/m)) {
    const statblock = printedStatblock(written, line, source)
    if (!statblock) return []
    statblocks.push(statblock)
    line += written.split('\n').length - 1
  }
  // A byline alone is too little to go by where it names no system of this campaign.
  const isOurs = ({ system, items }: PrintedStatblock): boolean =>
    (!!system && signsOf(system).some((sign) => file.includes(sign))) ||
    items.some((item) => isRoleRow(item) || (!!system && isSecretSection(item.section)))
  return statblocks.some(isOurs) || (opensAsOurs && statblocks.some(hasOwnStory)) ? statblocks : []
}
