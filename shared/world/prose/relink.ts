import {
  findRecord,
  joinDiffs,
  parseRecord,
  reverseDiff,
  type AnyRecord,
  type Campaign,
  type Change,
  type Diff,
} from '@shared/campaign'
import { following } from './following'
import { linkingTexts, withChangedTexts, type LinkIndex, type LinkSource } from './link-index'
import { replaceLinksOfEitherForm } from './links'
import { addressOf, calledBy, nameChanges, namesAfter, type Target } from './names'

const isHidden = (record?: AnyRecord): boolean => Boolean(record && 'revealed' in record && !record.revealed)

const byAddress = <T extends LinkSource | Change>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [addressOf(item), item]))

/**
 * An edit's diff, with whatever keeps every link leading to the same record. Only the texts that
 * mention a changed name are read. `links()` describes `campaign`, which is from before the edit.
 *
 * `earlier` is what the same gesture has done so far. Links are rewritten from how they stood at its
 * start, so a name typed letter by letter does not carry off the links to names that it passes through.
 */
export function withLinksKept(
  campaign: Campaign,
  links: () => LinkIndex,
  diff: Diff,
  earlier: Diff = [],
): Diff {
  const { dropped, taken } = nameChanges(diff)
  if (dropped.length + taken.length === 0) return diff

  const index = links()
  const atStart = namesAfter(index.names, reverseDiff(earlier))
  const soFar = following(atStart, earlier)
  const fromStart = following(atStart, joinDiffs(earlier, diff))
  const fromNow = following(index.names, diff)
  const [earlierChanges, changes] = [byAddress(earlier), byAddress(diff)]
  const sources = byAddress<LinkSource>([
    ...[...new Set([...dropped, ...taken].map(calledBy))].flatMap((name) => index.mentioning(name)),
    ...earlier,
  ])

  for (const [address, { table, id }] of sources) {
    const before = findRecord(campaign, table, id)
    const record = changes.has(address) ? changes.get(address)?.after : before
    if (!before || !record) continue
    // Players read a link's label, so a hidden record's alias becomes one only in a text that they never get.
    const mayLabel = ({ table, id }: Target): boolean =>
      isHidden(record) || !isHidden(findRecord(campaign, table, id))
    const oldTexts = linkingTexts(table, before)
    const firstTexts = linkingTexts(table, earlierChanges.get(address)?.before ?? before)
    let isChanged = false
    const rewritten = withChangedTexts(table, record, (text, path) => {
      const [old, first] = [oldTexts.get(path) ?? '', firstTexts.get(path) ?? '']
      // A link that this very edit wrote already speaks of the new names.
      const kept =
        text === old && old === replaceLinksOfEitherForm(first, atStart, (link) => soFar(link, mayLabel))
          ? replaceLinksOfEitherForm(first, atStart, (link) => fromStart(link, mayLabel))
          : replaceLinksOfEitherForm(text, index.names, (link) =>
              old.includes(link.source) ? fromNow(link, mayLabel) : link.source,
            )
      isChanged ||= kept !== text
      return kept
    })
    if (!isChanged) continue
    const after = parseRecord(table, { ...record, ...rewritten })
    changes.set(address, { table, id, before, after } as Change)
  }
  return [...changes.values()]
}
