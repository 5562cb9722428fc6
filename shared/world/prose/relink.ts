import { memoize } from 'es-toolkit'
import {
  findRecord,
  joinDiffs,
  parseRecord,
  reverseDiff,
  type Campaign,
  type Change,
  type Diff,
} from '@shared/campaign'
import { fold } from '@shared/base/text'
import { linkingTexts, withChangedTexts, type LinkIndex, type LinkSource } from './link-index'
import { linkTo, readLink, replaceLinks, type Link } from './links'
import { addressOf, nameChanges, namesAfter, sameTarget, type Names, type Target } from './names'
import { DELETED, writeLink } from './syntax'

type Rewrite = (link: Link) => string

/** Rewrites a link that was read before a diff, so that it leads to the same record after it. */
function following(before: Names, diff: Diff): Rewrite {
  const after = namesAfter(before, diff)
  const { dropped, taken } = nameChanges(diff)
  const fates = new Map<string, Target | null>()
  for (const target of dropped) fates.set(addressOf(target), null)
  const arrivals = new Map(
    taken.filter((target) => !fates.has(addressOf(target))).map((target) => [fold(target.name), target]),
  )
  for (const target of taken) fates.set(addressOf(target), target)

  const rewrite: Rewrite = (link) => {
    const { source, target } = link
    if (!target) {
      const returned = link.qualifier === DELETED && arrivals.get(fold(link.name))
      return returned ? linkTo(returned, after, link) : source
    }
    const fate = fates.get(addressOf(target))
    if (fate) return linkTo(fate, after, link)
    const { target: now, name } = readLink(source, after)
    if (fate === null && now) return writeLink({ ...link, qualifier: DELETED })
    // With its record gone, the end of a name such as "This|That" would be taken for a label, and shown to players.
    if (fate === null) return name === link.name ? source : writeLink(link)
    return sameTarget(now, target) ? source : linkTo(target, after, link)
  }
  return memoize(rewrite, { getCacheKey: ({ source }) => source })
}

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
    ...[...new Set([...dropped, ...taken].map(({ name }) => name))].flatMap((name) => index.mentioning(name)),
    ...earlier,
  ])

  for (const [address, { table, id }] of sources) {
    const before = findRecord(campaign, table, id)
    const record = changes.has(address) ? changes.get(address)?.after : before
    if (!before || !record) continue
    const oldTexts = linkingTexts(table, before)
    const firstTexts = linkingTexts(table, earlierChanges.get(address)?.before ?? before)
    let isChanged = false
    const rewritten = withChangedTexts(table, record, (text, path) => {
      const [old, first] = [oldTexts.get(path) ?? '', firstTexts.get(path) ?? '']
      // A link that this very edit wrote already speaks of the new names.
      const kept =
        text === old && old === replaceLinks(first, atStart, soFar)
          ? replaceLinks(first, atStart, fromStart)
          : replaceLinks(text, index.names, (link) =>
              old.includes(link.source) ? fromNow(link) : link.source,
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
