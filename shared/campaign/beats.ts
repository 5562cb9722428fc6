import { difference, maxBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { Change, Diff } from './diff'
import type { Id } from './records/fields'
import type { Scene } from './records/play'
import { NEWS_TABLES, type Beat, type Session } from './records/story/session'
import type { Campaign } from './tables'

const begunAndNotEnded = byIdentity((sessions: Campaign['sessions']) =>
  [...sessions.values()].filter(({ start, end }) => start !== null && end === null),
)

/** The session being played. Should the trash bring back a second, it is the later. */
export const sessionUnderWay = ({ sessions }: Pick<Campaign, 'sessions'>): Session | undefined =>
  maxBy(begunAndNotEnded(sessions), ({ order }) => order)

const beat =
  (kind: Beat['kind'], table: Beat['what']['table']) =>
  (id: Id): Beat => ({ kind, what: { table, id } })

/** Where a scene is and who is in it, but for what was so `before`. */
export function sceneBeats({ locationId, spiritIds, mortalIds }: Scene, before?: Scene): Beat[] {
  const places = locationId && locationId !== before?.locationId ? [locationId] : []
  return [
    ...places.map(beat('visited', 'locations')),
    ...difference(spiritIds, before?.spiritIds ?? []).map(beat('appeared', 'spirits')),
    ...difference(mortalIds, before?.mortalIds ?? []).map(beat('appeared', 'mortals')),
  ]
}

/** A record that is new, imported or restored has not happened to anyone, and nor has a session. */
function beatsOf({ table, id, before, after }: Change): Beat[] {
  if (!before || !after || table === 'sessions') return []
  if (table === 'settings') return sceneBeats(after.scene, before.scene)
  if (table === 'clues' && before.foundAt === null && after.foundAt !== null)
    return [beat('found', table)(id)]
  const news = NEWS_TABLES.find((each) => each === table)
  const isRevealed = (record: object): boolean => 'revealed' in record && record.revealed === true
  return news && isRevealed(after) && !isRevealed(before) ? [beat('revealed', news)(id)] : []
}

/** The beats of an edit. A move comes first, so that what is revealed with it is learnt there. */
export const beatsIn = (diff: Diff): Beat[] =>
  diff.flatMap(beatsOf).sort((a, b) => Number(b.kind === 'visited') - Number(a.kind === 'visited'))

const keyOf = ({ kind, what }: Beat): string => `${kind}/${what.table}/${what.id}`

/** The session's beats with these too. Each is listed once, though the party may return to a place. */
export function withBeats({ beats }: Session, added: Beat[]): Beat[] {
  const here = beats.findLast(({ kind }) => kind === 'visited')
  const listed = new Set(beats.filter((each) => each.kind !== 'visited' || each === here).map(keyOf))
  return [...beats, ...added.filter((each) => !listed.has(keyOf(each)))]
}
