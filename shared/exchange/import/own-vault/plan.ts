import { Draft, type Campaign, type Diff } from '@shared/campaign'
import { addressOf } from '@shared/world/prose'
import type { Batch } from '../batch'
import type { ImportPlan, PlannedRecord, PlanOptions } from '../plan/plan'
import { Arrivals } from './arrivals'
import { dropUnused, lendAttachments } from './attachments'
import { withoutRespellings } from './edits'
import type { OwnVault } from './read'
import { allWithoutDangling, type Placed } from './references'
import { takeEdits } from './take-edits'
import { withoutTwins } from './twins'

function put(draft: Draft, records: Placed[]): void {
  const kept = allWithoutDangling(records, (table, id) => draft.get(table, id) !== undefined)
  draft.apply(
    kept.map(({ table, record }) => ({ table, id: record.id, before: null, after: record })) as Diff,
  )
}

/**
 * Brings back what our own export wrote, each record by its id. One that is here already takes only its page's
 * edits. The GM's own pages are planned in between, since each kind may link to the other.
 */
export function planOwnVault(
  campaign: Campaign,
  batch: Batch,
  own: OwnVault,
  options: PlanOptions,
  planRest: (campaign: Campaign, batch: Batch) => ImportPlan,
): ImportPlan {
  const draft = new Draft(campaign)
  const arrivals = new Arrivals(campaign, batch, own, options)
  const added = arrivals.newRecords()
  put(draft, added)
  const lent = lendAttachments(draft, own)
  // A link to a page that was renamed in the vault has the record's coming name already.
  const made = own.pages.flatMap(({ table, values, path, edits }) => {
    const record = draft.get(table, arrivals.idOf(values))
    return record && !edits.name ? { path, target: { table, id: record.id, name: record.name } } : []
  })
  const vault = batch.vault && { ...batch.vault, made }
  const rest = withoutRespellings(planRest(draft.campaign, { ...batch, vault }), draft.campaign)
  draft.apply(rest.diff)
  const amended = arrivals.amended(draft.campaign)
  put(draft, [...withoutTwins(draft, arrivals.renamed(added)), ...arrivals.renamed(amended)])
  const placed = own.pages
    .map((page) => ({ ...page, id: arrivals.idOf(page.values) }))
    .filter(({ table, id }) => draft.get(table, id))
  const edits = takeEdits(draft, placed, options)
  dropUnused(draft, own, lent, rest.diff)

  const diff = draft.finish()
  const changes = new Map(diff.map((change) => [addressOf(change), change]))
  const pages = placed.map(({ table, id }) => {
    const conflicts = edits.conflicts.get(addressOf({ table, id }))
    return {
      table,
      id,
      name: draft.get(table, id)?.name ?? '',
      row: null,
      ...(conflicts?.length && { conflicts }),
    }
  })
  const listed = new Set(pages.map(addressOf))
  const records = [...pages, ...rest.records.filter((each) => !listed.has(addressOf(each)))].map(
    (record): PlannedRecord => {
      const change = changes.get(addressOf(record))
      const action = change?.before ? 'update' : change ? 'add' : 'same'
      return { action, ...record }
    },
  )
  const matched = records.some(({ table, id }) => campaign[table].has(id))
  return {
    ...rest,
    diff,
    records,
    matched,
    problems: [...rest.problems, ...arrivals.problems, ...edits.problems],
  }
}
