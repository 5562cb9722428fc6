import { cloneDeepWith, difference, isEqual, partition } from 'es-toolkit'
import { fold } from '@shared/base/text'
import { applyDiff, type Campaign } from '@shared/campaign'
import { addressOf, isLinked, namesOf, replaceLinks, type Names, type Target } from '@shared/world/prose'
import type { ImportPlan } from '../plan/plan'
import { withLinksFollowed } from '../plan/vault/spelling'
import { ledTo } from '../vault/links'
import { stemOf } from '../vault/paths'

/** A vault's links name files, and ours name records: `[[Wisp (2)|Wisp]]` becomes `[[Wisp#spirit 2]]`. */
export function relinker(files: { path: string; target: Target }[], names: Names): (text: string) => string {
  const byFile = new Map(files.map(({ path, target }) => [fold(stemOf(path)), target]))
  const filed: Names = (key) => [byFile.get(stemOf(key)) ?? []].flat()
  return (text) =>
    replaceLinks(text, filed, (link) =>
      link.target && !link.qualifier ? ledTo(link.target, link, names) : link.source,
    )
}

/** Whether our text has their edit already. A page's base stays that of its export, however often it is imported. */
export function hasEdit(base: string, ours: string, theirs: string): boolean {
  const [was, here, there] = [base, ours, theirs].map((text) => text.split('\n')) as [
    string[],
    string[],
    string[],
  ]
  const [added, removed] = [difference(there, was), difference(was, there)]
  return (
    added.length > 0 &&
    difference(added, here).length === 0 &&
    difference(removed, here).length === removed.length
  )
}

/** After a rename, a page's link may be read with another spelling. While it leads where it did, that is no change. */
export function withoutRespellings(plan: ImportPlan, campaign: Campaign): ImportPlan {
  const names = namesOf(applyDiff(campaign, plan.diff))
  const followed = (record: unknown): unknown =>
    cloneDeepWith(record, (part) => (typeof part === 'string' ? withLinksFollowed(part, names) : undefined))
  const [respelled, diff] = partition(
    plan.diff,
    ({ table, before, after }) =>
      isLinked(table) && before !== null && isEqual(followed(before), followed(after)),
  )
  const same = new Set(respelled.map(addressOf))
  const records = plan.records.map((record) =>
    same.has(addressOf(record)) && !record.ties ? { ...record, action: 'same' as const } : record,
  )
  return { ...plan, diff, records }
}
