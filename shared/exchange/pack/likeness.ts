import { cloneDeepWith, memoize } from 'es-toolkit'
import type { Being, Campaign, Id } from '@shared/campaign'
import { isObject } from '@shared/base/values'
import { fingerprint } from '../import/plan/fingerprint'
import { onItsOwn } from './pack'
import { withTextsMoved, type Destination } from './texts'
import { usesOf, withUsesReplaced, type Packed, type PackedTable, type RuleTable } from './uses'

/** Links are only their words there, and pictures only their bytes. */
const NOWHERE: Destination = {
  names: () => [],
  targetFor: () => undefined,
  nameFor: ({ image }) => `${image.hash}.png`,
}

/** "Chill (2)" is the name that "Chill" arrives under where another has its own. */
export const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, '')

/** Gives a fingerprint that a record shares with its copy in any campaign, for as long as they and all they use are alike. */
export function likenessIn(campaign: Campaign): (table: PackedTable, id: Id) => string {
  const recordAt = (table: PackedTable, id: Id): Packed => campaign[table].get(id) as Packed
  const nameAt = (table: RuleTable, id: Id): string => unnumbered(recordAt(table, id).name)
  // A pick repeats its entry's name, which may have been numbered.
  const withoutPickNames = (record: Packed): Packed =>
    cloneDeepWith(record, (part) =>
      isObject(part) && campaign.homebrew.has(String(part.entryId)) ? { ...part, name: '' } : undefined,
    )

  function contentOf(table: PackedTable, id: Id): object {
    const stored = recordAt(table, id)
    const record =
      table === 'spirits' || table === 'mortals'
        ? onItsOwn(campaign, table, stored as Being)
        : { ...stored, name: nameAt(table, id) }
    const moved = withTextsMoved(campaign, table, withoutPickNames(record), NOWHERE)
    // A copy's sigil holds the id of its original.
    return { ...withUsesReplaced(campaign, moved, nameAt), id: null, sigil: null }
  }

  const [ofSystem, ofHomebrew] = (['systems', 'homebrew'] as const).map((table) =>
    memoize((id: Id) => fingerprint(contentOf(table, id))),
  )
  return (table, id) => {
    const { systems, homebrew } = usesOf(campaign, [recordAt(table, id)])
    const used = [
      ...[...systems].map((each) => ofSystem?.(each)),
      ...[...homebrew].map((each) => ofHomebrew?.(each)),
    ]
    return fingerprint([contentOf(table, id), used.sort()])
  }
}
