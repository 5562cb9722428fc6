import type { LabelReach, PastedLabel } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { squash } from '../../../clean-text'

export const LONGEST_STAT_LINE = 2000

/** The stats of which every statblock of ours has one. */
export const ANCHORS = BUILT_IN_SYSTEMS.flatMap(({ importing }) =>
  importing.pasted ? importing.keyStat.key : [],
)

interface Label {
  /** A roster column's key. */
  key: string
  reach: LabelReach
}

/** Stats that only other games have. */
export const FOREIGN_LABELS: PastedLabel[] = [
  ['wis', 'number', 'WIS'],
  ['app', 'number', 'APP'],
  ['edu', 'number', 'EDU'],
  ['sanity', 'number', 'Sanity Loss', 'Sanity', 'SAN'],
  ['grapple', 'text', 'Base Attack/Grapple', 'Base Atk/Grapple'],
]

const SYSTEM_LABELS = BUILT_IN_SYSTEMS.flatMap(({ importing }) => importing.pasted?.labels ?? [])

export const LISTS = [
  'skills',
  'powers',
  ...SYSTEM_LABELS.flatMap(([key, reach]) => (reach === 'line' ? key : [])),
]

const LABELS: PastedLabel[] = [
  ...SYSTEM_LABELS,
  ...FOREIGN_LABELS,
  // These become custom fields. They are listed so that they end the value before them.
  [
    '',
    'text',
    'Alignment',
    'AL',
    'XP',
    'CL/XP',
    'NA',
    'TT',
    'Damage',
    'Dmg',
    'Special',
    'Treasure Type',
    'Number Appearing',
  ],
  ['powers', 'line', 'Special Abilities', 'Spirit Abilities', 'Abilities', 'Spirit Powers', 'Powers'],
  ['skills', 'line', 'Skills'],
  ['type', 'line', 'Type'],
  ['location', 'line', 'Found at', 'Haunt', 'Location'],
  ['attitude', 'line', 'Attitude'],
  ['tags', 'line', 'Tags'],
  ['name', 'line', 'Name'],
]

const BY_SPELLING = new Map(
  LABELS.flatMap(([key, reach, ...spellings]) =>
    spellings.map((spelling) => [squash(spelling), { key, reach }] as const),
  ),
)

export const labelNamed = (spelling: string): Label | undefined => BY_SPELLING.get(squash(spelling))

const SPELLINGS = LABELS.flatMap(([, , ...spellings]) => spellings).sort((a, b) => b.length - a.length)
const PATTERN = new RegExp(String.raw`(?<![\p{L}\d])(${SPELLINGS.join('|')})(?!\p{L})\.? ?([:=])? ?`, 'giu')

/** A value whose first figure has no comma for its thousands. `12,14,9` is a list. */
export const ungrouped = (value: string): string => value.replace(/^(\d{1,2}),(\d{3})(?!,?\d)/, '$1$2')

export interface Labelled extends Label {
  /** Where the label starts in its line, and where its value does. */
  start: number
  valueStart: number
}

/** The labels in a line. A word is one only outside brackets, and only if a value seems to follow it. */
export function labelsIn(line: string, most = Infinity): Labelled[] {
  const found: Labelled[] = []
  let [depth, scanned] = [0, 0]
  for (const { 0: whole, 1: spelling = '', 2: colon, index } of line.matchAll(PATTERN)) {
    for (; scanned < index; scanned++)
      depth = Math.max(0, depth + Number(line[scanned] === '(') - Number(line[scanned] === ')'))
    const label = labelNamed(spelling)
    const valueStart = index + whole.length
    const figureFollows = /^(?:[+−-]?[\d½¼]|d\d|[—–])/i.test(line.slice(valueStart, valueStart + 3))
    const abbreviated = /^(?:[A-Z#]{2,3}|Atks?|Att|Saves?|Saving Throws)$/.test(spelling)
    const isLabel =
      label?.reach === 'line' ? colon : colon || figureFollows || (label?.reach === 'text' && abbreviated)
    if (!label || !isLabel || depth > 0) continue
    found.push({ ...label, start: index, valueStart })
    if (label.reach === 'line' || found.length === most) break
  }
  return found
}
