import type { Campaign } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { LINKED_TABLES, type Target } from '@shared/world/prose'
import { byName, fold } from '@shared/base/text'

const MOST = 12

const foldedName = byIdentity(({ name }: { name: string }) => fold(name))

/** Records whose names hold every word typed: those that start so first, then the shortest. */
export function suggestTargets(campaign: Campaign, typed: string): Target[] {
  const wanted = fold(typed)
  const words = wanted.split(' ')
  const best: { target: Target; rank: number }[] = []
  for (const table of LINKED_TABLES) {
    for (const record of campaign[table].values()) {
      const name = foldedName(record)
      const rank = name.length + (name.startsWith(wanted) ? 0 : name.includes(` ${wanted}`) ? 1000 : 2000)
      if (rank >= (best[MOST - 1]?.rank ?? Infinity) || !words.every((word) => name.includes(word))) continue
      best.push({ target: { table, id: record.id, name: record.name }, rank })
      best.sort((a, b) => a.rank - b.rank || byName(a.target, b.target)).splice(MOST)
    }
  }
  return best.map(({ target }) => target)
}
