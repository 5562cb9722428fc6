import { z } from 'zod'
import {
  ATTITUDES,
  sheetSchema,
  type Being,
  type BeingTable,
  type Campaign,
  type Sheet,
  type Spirit,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { byIdentity } from '@shared/base/memo'
import { nameOf, newSheet, statNames, type Rules } from '@shared/rules'
import { systemsOf, type SystemSheet } from '@shared/systems'
import { cleanLine, quoted, squash } from '../clean-text'
import { codecs, splitList, type Codec } from './codecs'
import { columnsOf, DESCRIPTION, ID, NAME, rare, type Column } from './column'
import { sheetsCodec, systemCodec } from './system'

const attitude: Codec<string> = {
  ...codecs.line,
  read: (text) => ATTITUDES.find((word) => word === squash(text)) ?? cleanLine(text),
}

const overridesJson = codecs.json(sheetSchema.shape.overrides)

/** `willpower=90; spiritDamage=2d6`, or JSON when a value would not survive that. */
const overrides: Codec<Sheet['overrides']> = {
  read(text) {
    if (text.trimStart().startsWith('{')) return overridesJson.read(text)
    const pairs = splitList(text).map((pair) => {
      const [, key, value] = /^([^=]+)=(.+)$/.exec(pair) ?? []
      if (!key || !value) throw new InputError(`${quoted(pair)} is not an override, such as willpower=90.`)
      return [key.trim(), /^-?\d+(?:\.\d+)?%?$/.test(value.trim()) ? parseFloat(value) : value.trim()]
    })
    return Object.fromEntries(pairs)
  },
  write(values) {
    const pairs = Object.entries(values)
    const isPlain = (value: string | number): boolean =>
      typeof value === 'number' ? Number.isSafeInteger(value) : /^\d*d[\dd+-]+$/i.test(value)
    return pairs.every(([key, value]) => /^\w+$/.test(key) && isPlain(value))
      ? pairs.map((pair) => pair.join('=')).join('; ')
      : overridesJson.write(values)
  },
}

/** `type` is the sheet's kind, and `kind` the spirit's own, where they differ. */
export const rosterColumns = byIdentity((rules: Rules) =>
  columnsOf('spirits', [
    { ...NAME, aliases: ['spirit name', 'spirit', 'monster', 'creature', 'title'] },
    { key: 'system', aliases: ['rule system', 'ruleset'], codec: systemCodec(rules) },
    { key: 'type', aliases: ['spirit type'], codec: codecs.line },
    { key: 'location', aliases: ['found at', 'haunt', 'location name', 'place'], codec: codecs.line },
    { key: 'attitude', field: 'attitude', aliases: ['disposition'], codec: attitude },
    ...DESCRIPTION,
    { key: 'kind', field: 'kind', codec: codecs.line, ...rare(null) },
    ...(['looks', 'wants', 'taboo', 'trueName', 'holyExempt', 'ended'] as const),
    ...(['sign', 'voice', 'origin', 'bargain', 'laidToRest'] as const),
    // A GM's own column called Sigil describes one, and stays a custom field.
    { key: 'sigil_seed', field: 'sigil', codec: codecs.line, ...rare(null) },
    { key: 'always_has', codec: codecs.list(codecs.line, z.string()), ...rare(null) },
    { key: 'overrides', codec: overrides },
    { key: 'converted_from', codec: systemCodec(rules), ...rare(null) },
    { key: 'other_sheets', codec: sheetsCodec(rules), ...rare(null) },
    ID,
    { key: 'location_id', codec: codecs.line },
    { key: 'location_hidden', codec: codecs.flag, ...rare(false) },
  ]),
)

/** A table says in this column that it lists mortals, so that it is never taken for one of spirits. */
export const BEING: Column = { key: 'being', codec: codecs.choice([{ value: 'mortal', label: 'Mortal' }]) }

/** Other ways to say `dead`, which we read and never write. */
const LIFE: Column[] = [
  {
    key: 'status',
    codec: codecs.choice([
      { value: 'alive', label: 'Living' },
      { value: 'dead', label: 'Deceased' },
    ]),
    ...rare(null),
  },
  { key: 'alive', codec: codecs.flag, ...rare(null) },
]

/** A GM's own system may have a stat of the same name, such as a social Status, and then the column is that. */
const isMortalStat = (name: string, rules: Rules): boolean =>
  systemsOf(rules)
    .flatMap((system) => statNames(system.mortal, newSheet('', {}), rules))
    .some((each) => squash(each) === name)

const mortalColumns = byIdentity((rules: Rules) => {
  const shared = (...keys: string[]): Column[] => rosterColumns(rules).filter(({ key }) => keys.includes(key))
  return columnsOf('mortals', [
    { ...NAME, aliases: ['mortal', 'character', 'character name', 'npc', 'npc name', 'person'] },
    ...shared('system'),
    BEING,
    'role',
    { key: 'location', aliases: ['found at', 'home', 'location name', 'place'], codec: codecs.line },
    ...(['tags', 'notes', 'secrets', 'revealed', 'looks', 'wants', 'ended'] as const),
    ...LIFE.filter(({ key }) => !isMortalStat(key, rules)),
    ...shared('tonight', 'overrides', 'other_sheets', 'id', 'location_id', 'location_hidden'),
  ])
})

export const beingColumns = (table: BeingTable, rules: Rules): Column[] =>
  table === 'spirits' ? rosterColumns(rules) : mortalColumns(rules)

/** The stats come after the name, the system and what it is. */
export const withStats = (table: BeingTable, rules: Rules, stats: Column[]): Column[] =>
  beingColumns(table, rules).toSpliced(3, 0, ...stats)

/** Whether players know a being but not its place. A file must say so, or the place would be revealed with it. */
export const isPlaceWithheld = ({ locations }: Campaign, { revealed, locationId }: Being): boolean =>
  revealed && locations.get(locationId)?.revealed === false

/** What files call a spirit's type: a built-in kind by its id, unless homebrew has its name, and any other by name. */
export function typeOf(spirit: Spirit, shown: SystemSheet | undefined, rules: Rules): string {
  if (!shown) return nameOf(spirit.kind, rules)
  const { kinds } = shown.system.spirit
  const { kind } = shown.sheet
  const entry = kinds.find(rules, kind)
  if (!entry) return nameOf(kind, rules)
  return entry.homebrew || kinds.named(rules, kind) !== entry ? kinds.labelOf(rules, entry) : kind
}
