import { NOUNS, type Id } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { calledBy, isByAlias, type Target } from './names'

/** Of the records that answer to some words, those that a bare link chooses among. A name beats an alias. */
export const claimants = (targets: readonly Target[]): readonly Target[] =>
  targets.every(isByAlias) ? targets : targets.filter((target) => !isByAlias(target))

interface Namesakes {
  byNoun: Map<string, Target[]>
  bySpelling: Map<string, Target[]>
  /** By noun and id, each one's place among those of its noun, from 1. */
  ordinals: Map<string, Map<Id, number>>
}

/** Indexes the records of one name, so that following a link costs the same however many there are. */
export const indexNamesakes = byIdentity((targets: readonly Target[]): Namesakes => {
  const byNoun = groupBy(targets, ({ table }): string => NOUNS[table])
  const numbered = (ofKind: Target[]): Map<Id, number> => new Map(ofKind.map(({ id }, at) => [id, at + 1]))
  return {
    byNoun,
    bySpelling: groupBy(claimants(targets), (target) => calledBy(target).trim()),
    ordinals: new Map([...byNoun].map(([noun, ofKind]) => [noun, numbered(ofKind)])),
  }
})
