import { DEFAULT_RULES } from '@shared/rules'
import type { LabelReach } from '@shared/rules'
import { SECRET_MARK } from '@shared/world/prose'
import { squash } from '../../../clean-text'
import { splitList } from '../../../columns/codecs'
import { rosterColumns } from '../../../columns/roster'
import { indexColumns } from '../../../columns/sheet'
import { CUSTOM, type FilledCell } from '../../cells'
import { labelNamed, labelsIn, type Labelled } from './labels'
import { isAnchor, isTitle, lineLeadIn, type StatblockLine } from './lines'
import { splitOffSecrets } from './secrets'

const DICE = String.raw`\d*d\d+(?: ?[+−-] ?\d+(?:d\d+)?)*`

/** The first group is the value. A characteristic may follow its dice: `1d6+12 (16)`. A range is no value. */
const VALUES: Partial<Record<LabelReach, RegExp>> = {
  number: new RegExp(String.raw`^(?:${DICE}(?: \(?|\())?([+−-]?\d+)(?![\dd]|[.,–/-]\d)%?\)?`, 'i'),
  dice: new RegExp(`^(${DICE})`, 'i'),
  hitDice: /^((?:[½¼]|\d+(?:[/.]\d+)?)(?:d8)?(?: ?[+−–-] ?\d+)?\**)(?![\p{L}\d*+]| ?(?:\/|to) ?\d)/iu,
}

/** `Motive: to drown the miller`. */
const ANY_LABEL = /^(\p{L}[\p{L}\d’'/-]{0,24}(?: [\p{L}\d’'/()-]{1,24}){0,3}):(?: (.*))?$/u
const BEFORE_ANY_LABEL = /(?<=[,;\d%)\]’]) (?=\p{Lu}[\p{L}’']{0,24}(?: \p{L}{1,24})?: \D)(?![^(]{0,200}\))/u

const COLUMNS = indexColumns(rosterColumns(DEFAULT_RULES))
const columnNamed = (label: string): string | undefined => COLUMNS.get(squash(label))?.key

const trimmed = (text: string): string => text.replace(/^[ ,;.·)]+/, '').replace(/[ ,;.·]{1,9}$/, '')

/** Gathers one statblock's stats as cells, and keeps every other word of it. */
export class PastedBlock {
  readonly cells = new Map<string, FilledCell>()
  readonly notes: string[] = []
  /** What stands under labels that we have no field for. Nobody can tell whether it is for players' eyes. */
  readonly custom: FilledCell[] = []
  readonly #labelled = new Map<string, string[]>()
  /** The name, then any subtitle. */
  readonly titles: string[] = []
  readonly hiddenKeys: string[]
  /** Where the next line of prose goes: a label's text runs to the end of its paragraph. */
  #paragraph = this.notes

  /** Without `withStats`, figures are kept as the words that they are. */
  constructor(all: StatblockLine[], withStats: boolean) {
    const { open: lines, hidden } = splitOffSecrets(all)
    this.hiddenKeys = [...hidden.keys()]
    for (const [key, text] of hidden) if (text.trim()) this.set(key, text.trim())
    const anchor = [isAnchor, ({ labels }: StatblockLine) => labels.length > 0]
      .map((test) => lines.findIndex(test))
      .find((index) => index >= 0)
    lines.forEach((line, index) => {
      const isHeading = index <= (anchor ?? 0) && isTitle(line) && lineLeadIn(line) !== ''
      const [first] = line.labels
      const isRead = first && (withStats || (first.start === 0 && columnNamed(first.key)))
      if (isHeading) this.titles.push(lineLeadIn(line))
      if (!isRead && (first || !isHeading)) return this.#readProse(line)
      if (!isHeading && lineLeadIn(line)) this.#keep(lineLeadIn(line))
      this.#readLabels(line.text, line.labels)
      this.#keepRemarks(line)
      this.#paragraph = this.notes
    })
    for (const [header, labelled] of this.#labelled) {
      const text = labelled.join('\n').trim()
      if (!text) this.notes.push(`${header}:`)
      else if (columnNamed(header) !== 'looks' || !this.set('looks', text, header))
        this.custom.push({ header, target: CUSTOM, text })
    }
  }

  set(key: string, text: string, header = key): boolean {
    const earlier = this.cells.get(key)
    if (!earlier) this.cells.set(key, { header, target: key, text })
    return !earlier || earlier.text === text
  }

  #readProse(line: StatblockLine): void {
    const { raw, text, labels } = line
    if (ANY_LABEL.test(text)) {
      this.#keep(text)
      return this.#keepRemarks(line)
    }
    if (raw === '' || raw.startsWith('#') || labels.length > 0) this.#paragraph = this.notes
    this.#paragraph.push(raw)
  }

  #keepRemarks({ remarks }: StatblockLine): void {
    for (const remark of remarks) this.notes.push(`${SECRET_MARK} ${remark} ${SECRET_MARK}`)
  }

  /** Words that were not understood go under their label, or else to the notes. */
  #keep(text: string): void {
    const [, label, value = ''] = ANY_LABEL.exec(text) ?? []
    this.#paragraph =
      label === undefined || columnNamed(label) === 'notes' ? this.notes : this.#linesUnder(label)
    this.#paragraph.push(label === undefined ? text : value)
  }

  #linesUnder(label: string): string[] {
    const lines = this.#labelled.get(label) ?? []
    this.#labelled.set(label, lines)
    return lines
  }

  #readLabels(text: string, labels: Labelled[]): void {
    const leftovers = labels.flatMap((label, index) => {
      const header = trimmed(text.slice(label.start, label.valueStart).replace(/[:=]/, ''))
      const [value = '', ...others] = text
        .slice(label.valueStart, labels[index + 1]?.start)
        .split(BEFORE_ANY_LABEL)
      for (const other of others) this.#keep(trimmed(other))
      const left = this.#readValue(label, header, trimmed(value))
      return (left ?? trimmed(text.slice(label.start, label.valueStart) + value)) || []
    })
    if (leftovers.length > 0) this.notes.push(leftovers.join(', '))
  }

  /** What is left of the value once it is read; undefined if it could not be. */
  #readValue({ key, reach }: Labelled, header: string, value: string): string | undefined {
    if (/^[—–-]?$/.test(value)) return ''
    if (key === 'skills') return this.#readSkills(value)
    if (!key) {
      this.#linesUnder(header).push(value)
      return ''
    }
    const [whole, figure] = VALUES[reach]?.exec(value) ?? (VALUES[reach] ? [] : [value, value])
    if (!whole || !figure || !this.set(key, figure, header)) return undefined
    const rest = trimmed(value.slice(whole.length))
    // Another figure may follow in brackets, before or after its label.
    const [, before, label = '', after] = /^\((\d+)? ?(\p{L}+) ?(\d+)?\)$/u.exec(rest) ?? []
    const aside = !before === !after ? undefined : labelNamed(label)
    if (aside?.reach === 'number' && this.set(aside.key, before ?? after ?? '', label.toUpperCase()))
      return ''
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
