import { compact, uniq, upperFirst } from 'es-toolkit'
import { NOUNS, PAGE_TABLES, type Campaign, type Id } from '@shared/campaign'
import { valueChanges } from '@shared/exchange'
import type { ImportedTable, PlannedRecord } from '@shared/exchange/import'
import { nameOf } from '@shared/rules'
import { statblockOf } from '@shared/systems'
import { splitAtSecrets } from '@shared/base/secrets'
import { counted, listed, signed } from '@shared/base/text'
import { readLocation } from '@shared/world/veil'

type Facts = (campaign: Campaign, id: Id) => (string | false | null | undefined)[]

const FACTS: Partial<Record<ImportedTable, Facts>> = {
  spirits(campaign, id) {
    const spirit = campaign.spirits.get(id)
    if (!spirit) return []
    const { system, characteristics } = statblockOf(campaign, spirit)
    const figures = characteristics.map(({ label, value }) => `${label} ${value}`).join(' ')
    return [
      system ?? 'Spirit with no sheet',
      upperFirst(nameOf(spirit.kind, campaign)),
      campaign.locations.get(spirit.locationId)?.name,
      figures,
    ]
  },
  locations(campaign, id) {
    const location = campaign.locations.get(id)
    if (!location) return []
    const parent = campaign.locations.get(location.parentId)?.name
    const activity = typeof location.base === 'string' && location.base
    return ['Location', `DC ${readLocation(campaign, id).value} now`, activity, parent && `in ${parent}`]
  },
  zones(campaign, id) {
    const { base = null, shift = 0 } = campaign.zones.get(id) ?? {}
    return ['Zone', typeof base === 'number' ? `DC ${base}` : base, shift !== 0 && signed(shift)]
  },
  routes(campaign, id) {
    const { kind, shift = 0 } = campaign.routes.get(id) ?? {}
    return [kind, shift !== 0 && signed(shift)]
  },
  mortals(campaign, id) {
    const mortal = campaign.mortals.get(id)
    return [
      mortal?.role === 'pc' ? 'Player character' : 'Mortal',
      mortal && statblockOf(campaign, mortal).system,
      campaign.locations.get(mortal?.locationId)?.name,
    ]
  },
  courts: (campaign, id) => [campaign.courts.get(id)?.kind],
  notes: (campaign, id) => ['Note', campaign.notes.get(id)?.folder, campaign.notes.get(id)?.tags.join(', ')],
}

const ACROSS_CELLS = /^ *\||\| *$/
const LINE_WITHOUT_CELLS = /\n[^|\n]*\n/

const factsOf = (campaign: Campaign, table: ImportedTable, id: Id): ReturnType<Facts> =>
  FACTS[table]?.(campaign, id) ?? [upperFirst(NOUNS[table])]

/** Each value that an import fills in or replaces. `after` is as the import would leave it. */
export function changesIn(
  before: Campaign,
  after: Campaign,
  record: PlannedRecord,
): ReturnType<typeof valueChanges> {
  const { table, id, action, ties = [], wasNote } = record
  if (action !== 'update') return []
  if (!wasNote) return [...valueChanges(before, after, table, id), ...ties]
  const turned = { label: 'What it is', before: 'Note', after: upperFirst(NOUNS[table]) }
  return [turned, ...valueChanges(before, after, table, id, { table: 'notes', id: wasNote }), ...ties]
}

/** The secret passages of a text. The secret cells of one table make one passage. */
function secretPassages(text: string): string[] {
  const passages: string[][] = []
  const parts = splitAtSecrets(text)
  for (const [at, part] of parts.entries()) {
    if (!part.secret) continue
    const between = parts[at - 1]?.text ?? ''
    const sameTable = ACROSS_CELLS.test(between) && !LINE_WITHOUT_CELLS.test(between)
    const words = part.text.trim()
    passages.push(sameTable ? [...(passages.pop() ?? []), words] : [words])
  }
  return passages.map((cells) => cells.join(' · '))
}

/** The passages of a record that players will not get, even once it is revealed. */
export function secretPartsOf(campaign: Campaign, { table, id }: PlannedRecord): string[] {
  const record = campaign[table].get(id)
  if (!record || !('secrets' in record)) return []
  return compact([...secretPassages(record.notes), record.secrets])
}

/** One line that shows how a record was understood, or what it changes. `after` is as the import would leave it. */
export function describeImported(before: Campaign, after: Campaign, record: PlannedRecord): string {
  const { table, id, action, identity } = record
  const changes = changesIn(before, after, record)
  const changed = changes.length > 0 && `Changes ${listed(uniq(changes.map(({ label }) => label)))}`
  const secrets = secretPartsOf(after, record).length
  const facts = [
    action === 'add' && identity && 'Has a namesake',
    secrets > 0 && counted(secrets, 'secret part'),
    ...factsOf(after, table, id),
  ]
  return changed || upperFirst(facts.filter(Boolean).join(' · '))
}

/** Tells one of a row's namesakes from the others. */
export function describeNamesake(campaign: Campaign, wanted: ImportedTable, id: Id): string {
  // A page may be the same as a record of any kind.
  const table = [wanted, ...PAGE_TABLES].find((each) => campaign[each].has(id)) ?? wanted
  return [campaign[table].get(id)?.name, ...factsOf(campaign, table, id)].filter(Boolean).join(' · ')
}
