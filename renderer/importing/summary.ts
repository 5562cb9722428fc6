import { upperFirst } from 'es-toolkit'
import { NOUNS } from '@shared/campaign'
import type { ImportPlan, PlannedRecord } from '@shared/exchange/import'
import { groupBy } from '@shared/group-by'
import { counted, formatNumber, listed } from '@shared/text'

/** "1 map and 150 locations". */
function tally(records: PlannedRecord[], wanted: PlannedRecord['action']): string {
  const tables = groupBy(
    records.filter(({ action }) => action === wanted),
    ({ table }) => table,
  )
  return listed([...tables].map(([table, { length }]) => counted(length, NOUNS[table])))
}

const sentence = (parts: [verb: string, what: string][]): string =>
  parts.flatMap(([verb, what]) => (what ? [`${upperFirst(verb)} ${what}.`] : [])).join(' ')

export function describePlan({ records, problems }: ImportPlan): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length
  const changes = sentence([
    ['adds', tally(records, 'add')],
    ['updates', tally(records, 'update')],
  ])
  const nothing = records.length > 0 ? 'The campaign already has all of this.' : 'There is nothing to import.'
  return [changes || nothing, errors > 0 && records.length > 0 && `Leaves out ${formatNumber(errors)}.`]
    .filter(Boolean)
    .join(' ')
}

export const describeOutcome = (records: PlannedRecord[]): string =>
  sentence([
    ['added', tally(records, 'add')],
    ['updated', tally(records, 'update')],
  ]) || 'Imported.'
