import { squash } from '../../../clean-text'

export const LONGEST_STAT_LINE = 2000

/** The stats of which every statblock of ours has one. */
export const ANCHORS = ['pow', 'hd']

/** How far a label's value runs: one figure, one dice expression, to the next label, or to the line's end. */
export type Reach = 'number' | 'dice' | 'hitDice' | 'text' | 'line'

interface Label {
  /** A roster column's key. */
  key: string
  reach: Reach
}

const LABELS: [key: string, reach: Reach, ...spellings: string[]][] = [
  ['pow', 'number', 'POW'],
  ['int', 'number', 'INT'],
  ['ins', 'number', 'INS'],
  ['cha', 'number', 'CHA'],
  ['str', 'number', 'STR'],
  ['con', 'number', 'CON'],
  ['siz', 'number', 'SIZ'],
  ['dex', 'number', 'DEX'],
  ['wis', 'number', 'WIS'],
  ['app', 'number', 'APP'],
  ['edu', 'number', 'EDU'],
  ['sanity', 'number', 'Sanity Loss', 'Sanity', 'SAN'],
  ['intensity', 'number', 'Intensity'],
  ['actionPoints', 'number', 'Action Points'],
  ['initiative', 'number', 'Initiative Bonus', 'Initiative'],
  ['magicPoints', 'number', 'Magic Points', 'MP'],
  ['spectralCombat', 'number', 'Spectral Combat'],
  ['willpower', 'number', 'Willpower'],
  ['spiritCombat', 'number', 'Spirit Combat'],
  ['spiritDamage', 'dice', 'Spirit Combat Damage', 'Spirit Damage'],
  ['hd', 'hitDice', 'Hit Dice', 'HD'],
  ['hp', 'number', 'Hit Points', 'HP'],
  ['thac0', 'number', 'THAC0'],
  ['morale', 'number', 'Morale', 'ML'],
  ['ac', 'text', 'Armour Class', 'Armor Class', 'AC'],
  ['attacks', 'text', 'Attacks', 'Attack', 'Atks', 'Atk', 'Att', '#AT'],
  ['saves', 'text', 'Saving Throws', 'Save As', 'Saves', 'Save', 'SV'],
  ['movement', 'text', 'Movement', 'Move', 'MV'],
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
  ['runes', 'line', 'Runes'],
  ['skills', 'line', 'Skills'],
  ['type', 'line', 'Type'],
  ['location', 'line', 'Haunt', 'Location'],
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

export interface Labelled extends Label {
  /** Where the label starts in its line, and where its value does. */
  start: number
  valueStart: number
}

/** The labels in a line. A word is one only outside brackets, and only if a value seems to follow it. */
export function labelsIn(line: string): Labelled[] {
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
    if (label.reach === 'line') break
  }
  return found
}
