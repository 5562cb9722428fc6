import { splitOutsideSecrets } from '@shared/base/secrets/cuts'
import type { LabelReach } from '@shared/rules'
import { splitList } from '../../../columns/codecs'
import { labelNamed, labelsIn, ungrouped, type Labelled } from './labels'
import { isAnchor, isTitle, lineLeadIn, type StatblockLine } from './lines'
import { BlockParts } from './parts'
import { splitOffSecrets } from './secrets'

const DICE = String.raw`\d*d\d+(?: ?[+−-] ?\d+(?:d\d+)?)*`

/** The first group is the value. A characteristic may follow its dice: `1d6+12 (16)`. A range is no value. */
const VALUES: Partial<Record<LabelReach, RegExp>> = {
  number: new RegExp(String.raw`^(?:${DICE}(?: \(?|\())?([+−-]?\d+)(?![\dd]|[.,–/-]\d)%?\)?`, 'i'),
  dice: new RegExp(`^(${DICE})`, 'i'),
  hitDice: /^((?:[½¼]|\d+(?:[/.]\d+)?)(?:d8)?(?: ?[+−–-] ?\d+)?\**)(?![\p{L}\d*+]| ?(?:\/|to) ?\d)/iu,
}

const BEFORE_ANY_LABEL = /(?<=[,;\d%)\]’]) (?=\p{Lu}[\p{L}’']{0,24}(?: \p{L}{1,24})?: \D)(?![^(]{0,200}\))/u

const trimmed = (text: string): string => text.replace(/^[ ,;.·)]+/, '').replace(/[ ,;.·]{1,9}$/, '')

/** Reads a statblock of the systems that are known by a key stat. */
export class PastedBlock extends BlockParts {
  constructor(all: StatblockLine[]) {
    const { open: lines, hidden } = splitOffSecrets(all)
    super(hidden)
    const anchor = [isAnchor, ({ labels }: StatblockLine) => labels.length > 0]
      .map((test) => lines.findIndex(test))
      .find((index) => index >= 0)
    lines.forEach((line, index) => {
      const isHeading = index <= (anchor ?? 0) && isTitle(line) && lineLeadIn(line) !== ''
      if (isHeading) this.titles.push(...splitOutsideSecrets(lineLeadIn(line), /: /))
      if (line.labels.length === 0 && !isHeading) return this.keepProse(line)
      if (!isHeading && lineLeadIn(line)) this.keep(lineLeadIn(line))
      this.#readLabels(line.text, line.labels)
      this.keepRemarks(line)
      this.endParagraph()
    })
    this.finish()
  }

  #readLabels(text: string, labels: Labelled[]): void {
    const leftovers = labels.flatMap((label, index) => {
      const header = trimmed(text.slice(label.start, label.valueStart).replace(/[:=]/, ''))
      const [value = '', ...others] = text
        .slice(label.valueStart, labels[index + 1]?.start)
        .split(BEFORE_ANY_LABEL)
      for (const other of others) this.keep(trimmed(other))
      const given = label.reach === 'number' ? ungrouped(trimmed(value)) : trimmed(value)
      const left = this.#readValue(label, header, given)
      return (left ?? trimmed(text.slice(label.start, label.valueStart) + value)) || []
    })
    if (leftovers.length > 0) this.notes.push(leftovers.join(', '))
  }

  /** What is left of the value once it is read; undefined if it could not be. */
  #readValue({ key, reach }: Labelled, header: string, value: string): string | undefined {
    if (/^[—–-]?$/.test(value)) return ''
    if (key === 'skills') return this.#readSkills(value)
    if (!key) {
      this.linesUnder(header).push(value)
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
