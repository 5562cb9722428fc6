import { upperFirst } from 'es-toolkit'
import { NOUNS } from '@shared/campaign'
import type { PlannedRecord } from '@shared/exchange/import'
import { groupBy } from '@shared/base/group-by'
import { counted, listed } from '@shared/base/text'
import type { PreviewedImport } from './import.worker'

/** What an error leaves out, by the unit in which its place is counted. */
export const UNIT_NOUNS: Record<PreviewedImport['unit'], [one: string, many?: string]> = {
  row: ['row'],
  feature: ['feature'],
  entry: ['entry', 'entries'],
  line: ['statblock'],
  file: ['file'],
}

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

export function describePlan({ records, problems, unit }: PreviewedImport): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length
  const changes = sentence([
    ['adds', tally(records, 'add')],
    ['updates', tally(records, 'update')],
  ])
  const had = errors > 0 ? 'The campaign already has the rest.' : 'The campaign already has all of this.'
  const leftOut = errors > 0 && `Leaves out ${counted(errors, ...UNIT_NOUNS[unit])}.`
  if (records.length === 0) return 'There is nothing to import.'
  return (changes ? [changes, leftOut] : [leftOut, had]).filter(Boolean).join(' ')
}

export const describeOutcome = (records: PlannedRecord[]): string =>
  sentence([
    ['added', tally(records, 'add')],
    ['updated', tally(records, 'update')],
  ]) || 'Imported.'
