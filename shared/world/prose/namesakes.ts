import { NOUNS, type Id } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import type { Target } from './names'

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
    bySpelling: groupBy(targets, ({ name }) => name.trim()),
    ordinals: new Map([...byNoun].map(([noun, ofKind]) => [noun, numbered(ofKind)])),
  }
})
