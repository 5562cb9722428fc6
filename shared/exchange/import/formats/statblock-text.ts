import { InputError } from '@shared/errors'
import { SECRET_MARK, splitAtSecrets, withoutSecrets, type TextPart } from '@shared/notes'
import { findSystem } from '@shared/systems'
import { splitList } from '../../columns/codecs'
import {
  attempt,
  CellError,
  eachWithProgress,
  emptyBatch,
  notice,
  type Batch,
  type ReadOptions,
} from '../batch'
import type { FilledCell } from '../cells'
import { markSecrets } from '../secret-parts'
import { findKind, SpiritReader } from '../spirits'
import { labelsIn, type Labelled, type Reach } from './statblock-labels'
import { isAnchor, isTitle, leadOf, linesOf, splitBlocks, type Line } from './statblock-lines'
import { splitOffSecrets, withSecretsAsProse } from './statblock-secrets'

const DICE = String.raw`\d*d\d+(?: ?[+−-] ?\d+(?:d\d+)?)*`

/** The first group is the value. A characteristic may follow its dice: `1d6+12 (16)`. */
const VALUES: Partial<Record<Reach, RegExp>> = {
  number: new RegExp(String.raw`^(?:${DICE}(?: \(?|\())?([+−-]?\d+)(?![\dd]|[.,–/-]\d)%?\)?`, 'i'),
  dice: new RegExp(`^(${DICE})`, 'i'),
  hitDice: /^((?:[½¼]|\d+(?:[/.]\d+)?)(?:d8)?(?: ?[+−–-] ?\d+)?\**)(?![\dd])/i,
}

const trimmed = (text: string): string => text.replace(/^[ ,;.·)]+/, '').replace(/[ ,;.·]{1,9}$/, '')

/** Gathers one statblock's stats as cells, and keeps every other word of it. */
class Block {
  readonly cells = new Map<string, FilledCell>()
  readonly notes: string[] = []
  /** The name, then any subtitle. */
  readonly titles: string[] = []
  readonly hiddenKeys: string[]

  constructor(all: Line[]) {
    const { open: lines, hidden } = splitOffSecrets(all)
    this.hiddenKeys = [...hidden.keys()]
    for (const [key, text] of hidden) if (text.trim()) this.set(key, text.trim())
    const anchor = lines.findIndex(isAnchor)
    lines.forEach((line, index) => {
      const isHeading = index <= anchor && isTitle(line) && leadOf(line) !== ''
      if (isHeading) this.titles.push(leadOf(line))
      else if (line.labels.length === 0) this.notes.push(line.raw)
      else if (leadOf(line)) this.notes.push(leadOf(line))
      this.#readLabels(line.text, line.labels)
    })
  }

  set(key: string, text: string, header = key): boolean {
    const earlier = this.cells.get(key)
    if (!earlier) this.cells.set(key, { header, target: key, text })
    return !earlier || earlier.text === text
  }

  #readLabels(text: string, labels: Labelled[]): void {
    const leftovers = labels.flatMap((label, index) => {
      const end = labels[index + 1]?.start
      const header = trimmed(text.slice(label.start, label.valueStart).replace(/[:=]/, ''))
      const value = this.#withoutSecrets(header, text.slice(label.valueStart, end))
      const left = this.#readValue(label, header, trimmed(value))
      return left === undefined ? [trimmed(text.slice(label.start, end))] : left ? [left] : []
    })
    if (leftovers.length > 0) this.notes.push(leftovers.join(', '))
  }

  /** A secret remark goes to the notes, since a list would be split in the middle of it. */
  #withoutSecrets(header: string, value: string): string {
    const marked = markSecrets([{ text: value, secret: false }])
    for (const { text, secret } of splitAtSecrets(marked))
      if (secret) this.notes.push(`${SECRET_MARK}${header}: ${text} ${SECRET_MARK}`)
    return withoutSecrets(marked)
  }

  /** What is left of the value once it is read; undefined if it could not be. */
  #readValue({ key, reach }: Labelled, header: string, value: string): string | undefined {
    if (/^[—–-]?$/.test(value)) return ''
    if (key === 'skills') return this.#readSkills(value)
    const [whole, figure] = VALUES[reach]?.exec(value) ?? (VALUES[reach] ? [] : [value, value])
    if (!key || !whole || !figure || !this.set(key, figure, header)) return undefined
    const rest = trimmed(value.slice(whole.length))
    const hitPoints = key === 'hd' && /^\((?:(\d+) ?hp|hp (\d+))\)$/i.exec(rest)
    if (hitPoints && this.set('hp', hitPoints[1] ?? hitPoints[2] ?? '', 'HP')) return ''
    // What follows a figure, as in `17 [+2]` or `9, 8, 5`, means nothing without it.
    return /^\P{L}/u.test(rest) ? `${header} ${value}` : rest
  }

  #readSkills(list: string): string | undefined {
    const others = splitList(list).filter((skill) => {
      const labels = labelsIn(skill)
      const isKnown = labels[0]?.start === 0 && labels[0].reach === 'number'
      if (isKnown) this.#readLabels(skill, labels)
      return !isKnown
    })
    return others.length === 0 || this.set('skills', others.join(', '), 'Skills')
      ? ''
      : `Skills: ${others.join(', ')}`
  }
}

/** Undefined when nothing but POW says which system it is. */
function systemOf({ cells, titles }: Block, lines: Line[]): string | undefined {
  const has = (...keys: string[]): boolean => keys.some((key) => cells.has(key))
  if (!lines.some(({ labels }) => labels.some(({ key }) => key === 'pow'))) return 'veil'
  if (has('spectralCombat', 'ins', 'intensity', 'actionPoints')) return 'mythras'
  return has('spiritCombat', 'runes') || /runequest/i.test(titles.slice(1).join()) ? 'runequest' : undefined
}

function readBlock(lines: Line[], batch: Batch, reader: SpiritReader, options: ReadOptions): void {
  const row = lines.find(({ text }) => text !== '')?.number ?? null
  const block = new Block(lines)
  const evident = systemOf(block, lines)
  const system = evident ?? options.system ?? 'mythras'
  batch.guessedSystem ||= !evident
  const titles = [...block.titles]
  if (!block.cells.has('name')) {
    if (titles.length === 0) batch.problems.push(notice('The statblock has no name above it.', row))
    block.set('name', titles.shift() ?? 'Unnamed spirit')
  }
  const kind = findKind(findSystem(system), titles[0]?.split(/[,·(]/)[0] ?? '', options.rules)?.id
  if (kind && block.set('type', kind) && !/[,(]/.test(titles[0] ?? '')) titles.shift()
  block.set('system', system)

  // Where the old-school line has movement as text, RuneQuest works out a figure.
  const cells = [...block.cells.values()].map((cell) =>
    cell.target === 'movement' && system === 'runequest' ? { ...cell, target: 'move' } : cell,
  )
  const unread: FilledCell[] = []
  // A figure that the system refuses is kept as a note, like anything else that is not understood.
  for (;;) {
    const problems: Batch['problems'] = []
    try {
      const { spirit, rest } = reader.read({
        row,
        cells: cells.filter((cell) => !unread.includes(cell)),
        problems,
      })
      const spare = [...unread, ...rest].map(({ header, target, text }) => ({
        text: `${header}: ${text}\n`,
        secret: block.hiddenKeys.includes(target ?? ''),
      }))
      const prose = (texts: string[]): TextPart => ({
        text: texts.map((text) => `${text}\n`).join(''),
        secret: false,
      })
      const notes = markSecrets([prose(titles), ...spare, prose(block.notes)])
        .replace(/\n{3,}/g, '\n\n')
        .trim()
      batch.spirits.push({ ...spirit, values: { ...spirit.values, ...(notes && { notes }) } })
      batch.problems.push(...problems)
      return
    } catch (error) {
      const cell =
        error instanceof CellError &&
        cells.find((each) => each.header === error.column && !unread.includes(each))
      if (!cell || cell.target === 'name') throw error
      batch.problems.push(notice(`${error.message} It is kept in the notes.`, row, cell.header))
      unread.push(cell)
    }
  }
}

export const looksLikeStatblocks = (text: string): boolean => linesOf(text.slice(0, 20_000)).some(isAnchor)

/** Statblocks as books print them: Mythras, RuneQuest, or old-school on one line. */
export function readStatblockText(text: string, options: ReadOptions): Batch {
  const batch = emptyBatch('Statblock text', 'line')
  const blocks = splitBlocks(withSecretsAsProse(linesOf(text)))
  if (blocks.length === 0)
    throw new InputError('The text holds no statblock: nothing in it gives a POW or HD.')
  const reader = new SpiritReader(options)
  eachWithProgress(blocks, options.onProgress, (lines) =>
    attempt(batch.problems, lines[0]?.number ?? null, () => readBlock(lines, batch, reader, options)),
  )
  return batch
}
