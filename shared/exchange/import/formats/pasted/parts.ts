import { DEFAULT_RULES } from '@shared/rules'
import { SECRET_MARK } from '@shared/world/prose'
import { squash } from '../../../clean-text'
import { rosterColumns } from '../../../columns/roster'
import { indexColumns } from '../../../columns/sheet'
import { CUSTOM, type FilledCell } from '../../cells'
import type { StatblockLine } from './lines'

/** `Motive: to drown the miller`. */
export const ANY_LABEL = /^(\p{L}[\p{L}\d’'/-]{0,24}(?: [\p{L}\d’'/()-]{1,24}){0,3}):(?: (.*))?$/u

const COLUMNS = indexColumns(rosterColumns(DEFAULT_RULES))
export const columnNamed = (label: string): string | undefined => COLUMNS.get(squash(label))?.key

/** One statblock's stats as cells, and every other word of it. */
export class BlockParts {
  readonly cells = new Map<string, FilledCell>()
  readonly notes: string[] = []
  /** What stands under labels that we have no field for. Nobody can tell whether it is for players' eyes. */
  readonly custom: FilledCell[] = []
  /** The name, then any subtitle. */
  readonly titles: string[] = []
  readonly hiddenKeys: string[]
  readonly #labelled = new Map<string, string[]>()
  /** Where the next line of prose goes: a label's text runs to the end of its paragraph. */
  #paragraph = this.notes

  /** `hidden` is what it keeps from players, by roster column. */
  constructor(hidden: Map<string, string>) {
    this.hiddenKeys = [...hidden.keys()]
    for (const [key, text] of hidden) if (text.trim()) this.set(key, text.trim())
  }

  /** False if the key has another value already. */
  set(key: string, text: string, header = key): boolean {
    const earlier = this.cells.get(key)
    if (!earlier) this.cells.set(key, { header, target: key, text })
    return !earlier || earlier.text === text
  }

  keepProse(line: StatblockLine): void {
    const { raw, text, labels } = line
    if (ANY_LABEL.test(text)) {
      this.keep(text)
      return this.keepRemarks(line)
    }
    if (raw === '' || raw.startsWith('#') || labels.length > 0) this.endParagraph()
    this.#paragraph.push(raw)
  }

  keepSecret(line: string): void {
    const text = [this.cells.get('secrets')?.text ?? [], line].flat().join('\n')
    if (line) this.cells.set('secrets', { header: 'secrets', target: 'secrets', text })
  }

  keepRemarks({ remarks }: StatblockLine): void {
    for (const remark of remarks) this.notes.push(`${SECRET_MARK} ${remark} ${SECRET_MARK}`)
  }

  /** Words that were not understood go under their label, or else to the notes. */
  keep(text: string): void {
    const [, label, value = ''] = ANY_LABEL.exec(text) ?? []
    this.#paragraph =
      label === undefined || columnNamed(label) === 'notes' ? this.notes : this.linesUnder(label)
    this.#paragraph.push(label === undefined ? text : value)
  }

  linesUnder(label: string): string[] {
    const lines = this.#labelled.get(label) ?? []
    this.#labelled.set(label, lines)
    return lines
  }

  endParagraph(): void {
    this.#paragraph = this.notes
  }

  /** Files what stands under each label, once all is read. */
  finish(): this {
    for (const [header, labelled] of this.#labelled) {
      const text = labelled.join('\n').trim()
      if (!text) this.notes.push(`${header}:`)
      else if (columnNamed(header) !== 'looks' || !this.set('looks', text, header))
        this.custom.push({ header, target: CUSTOM, text })
    }
    return this
  }
}
