import {
  diffCampaigns,
  discard,
  fieldsWhere,
  NOTE_BECOMES,
  recordsOf,
  restoreDiscarded,
  TABLE_NAMES,
  turnInto,
  type Campaign,
  type Draft,
} from '@shared/campaign'
import { oneOf, type Random } from '@shared/base/dice'
import { importFiles } from '@shared/exchange/testing/importing'
import { advanceClock } from '@shared/play'
import { playAtRandom } from '@shared/play/testing/improvise'

/** What a GM might do, as `store.edit` takes it. Some are refused, as a GM's would be. */
export type Edit = (draft: Draft) => unknown

type EditMaker = (campaign: Campaign, random: Random) => Edit | Promise<Edit>

/** The edits read tables and fields from the campaign itself, so a new one joins the laws unlisted. */
function anyRecord(campaign: Campaign, random: Random, fits = (record) => Boolean(record)) {
  const tables = TABLE_NAMES.filter(
    (table) => !['settings', 'unfinished', 'trash'].includes(table) && recordsOf(campaign, table).some(fits),
  )
  const table = oneOf(random, tables)
  return { table, record: oneOf(random, recordsOf(campaign, table).filter(fits)) }
}

const isNamed = (record) => Boolean(record.name)
const keysOf = (record, fits) => Object.keys(record).filter((key) => fits(record[key], key))

const TEXTS = Object.values(fieldsWhere(({ type }) => type === 'text' || type === 'paragraph')).flat()
/** A GM cannot edit a vault file's source or encoding. */
const textKeys = (record) =>
  'encoding' in record ? [] : keysOf(record, (_, key) => TEXTS.some((field) => field.key === key))

function anyField(campaign: Campaign, random: Random, fits) {
  const { table, record } = anyRecord(campaign, random, (each) => keysOf(each, fits).length > 0)
  return { table, record, key: oneOf(random, keysOf(record, fits)) }
}

const AWKWARD_NAMES = ['dead', 'Haunt', 'A (note)', 'Sídhe #2', '=1+1', '白い狐', 'a|b [c]']

const anyName = (campaign: Campaign, random: Random): string =>
  oneOf(random, [
    `Name ${random.int(1, 1e6)}`,
    anyRecord(campaign, random, isNamed).record.name,
    oneOf(random, AWKWARD_NAMES),
  ])

/** The edits that only change what things are called. */
export const NAMING_EDITS = {
  rename(campaign, random) {
    const { table, record } = anyRecord(campaign, random, isNamed)
    const name = anyName(campaign, random)
    return (draft) => draft.update(table, record.id, { name })
  },
  alias(campaign, random) {
    const { table, record } = anyRecord(campaign, random, (each) => 'aliases' in each)
    const aliases = oneOf(random, [record.aliases.slice(1), [...record.aliases, anyName(campaign, random)]])
    return (draft) => draft.update(table, record.id, { aliases })
  },
  tag(campaign, random) {
    const { table, record } = anyRecord(campaign, random, (each) => 'tags' in each)
    const tags = oneOf(random, [[], ['dead', 'destroyed'], ['holy', 'sacred', 'undead', 'bound']])
    return (draft) => draft.update(table, record.id, { tags })
  },
} satisfies Record<string, EditMaker>

export const EDITS = {
  ...NAMING_EDITS,
  add(campaign, random) {
    const { table, record } = anyRecord(campaign, random)
    const copy = { ...record, id: `added ${random.int(1, 1e9)}` }
    return (draft) => draft.put(table, copy)
  },
  /** Points a field at whatever the same field of another record points at. */
  move(campaign, random) {
    const { table, record, key } = anyField(campaign, random, (_, key) => /Id$|^pin$/.test(key))
    const other = oneOf(random, recordsOf(campaign, table))
    return (draft) => draft.update(table, record.id, { [key]: other[key] })
  },
  tick(campaign, random) {
    const { table, record, key } = anyField(campaign, random, (value) => typeof value === 'boolean')
    return (draft) => draft.update(table, record.id, { [key]: !record[key] })
  },
  link(campaign, random) {
    const { table, record } = anyRecord(campaign, random, (each) => textKeys(each).length > 0)
    const key = oneOf(random, textKeys(record))
    const target = anyRecord(campaign, random, (each) => 'notes' in each).record
    const name = target.aliases?.[0] ?? target.name
    return (draft) => draft.update(table, record.id, { [key]: `${record[key]} See [[${name}]].`.trimStart() })
  },
  delete(campaign, random) {
    const { table, record } = anyRecord(campaign, random)
    return (draft) => discard(draft, table, [record.id], 0)
  },
  turn(campaign, random) {
    const table = oneOf(random, ['notes', ...NOTE_BECOMES])
    const id = oneOf(random, [...campaign[table].keys(), 'none'])
    const into = table === 'notes' ? oneOf(random, NOTE_BECOMES) : 'notes'
    return (draft) => turnInto(draft, { table, id }, into, 0)
  },
  restore(campaign, random) {
    const id = oneOf(random, [...campaign.trash.keys(), 'none'])
    return (draft) => restoreDiscarded(draft, id)
  },
  async import(campaign, random) {
    const cells = [anyName(campaign, random), anyName(campaign, random), `Row ${random.int(1, 1e6)}`]
    const csv = `name,location,notes\n${cells.map((cell) => `"${cell}"`).join(',')}\n`
    const { diff } = await importFiles({ 'roster.csv': csv }, { into: campaign })
    return (draft) => draft.apply(diff)
  },
  play: (campaign, random) => (draft) =>
    draft.apply(diffCampaigns(campaign, playAtRandom(campaign, random, 2))),
  wait(campaign, random) {
    const until = campaign.settings.clock + random.int(1, 20_000)
    return (draft) => advanceClock(draft, until, { passRolls: true })
  },
} satisfies Record<string, EditMaker>
