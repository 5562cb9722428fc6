import { difference, maxBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { Change, Diff } from './diff'
import type { Id } from './records/fields'
import type { Scene } from './records/play'
import { NEWS_TABLES, type Happening, type Session } from './records/story/session'
import type { Campaign } from './tables'

const begunAndNotEnded = byIdentity((sessions: Campaign['sessions']) =>
  [...sessions.values()].filter(({ start, end }) => start !== null && end === null),
)

/** The session being played. Should the trash bring back a second, it is the later. */
export const sessionUnderWay = ({ sessions }: Pick<Campaign, 'sessions'>): Session | undefined =>
  maxBy(begunAndNotEnded(sessions), ({ order }) => order)

const happening =
  (kind: Happening['kind'], table: Happening['what']['table']) =>
  (id: Id): Happening => ({ kind, what: { table, id } })

/** Where a scene is and who is in it, but for what was so `before`. */
export function sceneHappenings({ locationId, spiritIds, mortalIds }: Scene, before?: Scene): Happening[] {
  const places = locationId && locationId !== before?.locationId ? [locationId] : []
  return [
    ...places.map(happening('visited', 'locations')),
    ...difference(spiritIds, before?.spiritIds ?? []).map(happening('appeared', 'spirits')),
    ...difference(mortalIds, before?.mortalIds ?? []).map(happening('appeared', 'mortals')),
  ]
}

/** A record that is new, imported or restored has not happened to anyone. */
function happeningsOf({ table, id, before, after }: Change): Happening[] {
  if (!before || !after) return []
  if (table === 'settings') return sceneHappenings(after.scene, before.scene)
  if (table === 'clues' && before.foundAt === null && after.foundAt !== null)
    return [happening('found', table)(id)]
  const news = NEWS_TABLES.find((each) => each === table)
  const isRevealed = (record: object): boolean => 'revealed' in record && record.revealed === true
  return news && isRevealed(after) && !isRevealed(before) ? [happening('revealed', news)(id)] : []
}

/** What an edit makes happen. A move comes first, so that what is revealed with it is learnt there. */
export const happeningsIn = (diff: Diff): Happening[] =>
  diff.flatMap(happeningsOf).sort((a, b) => Number(b.kind === 'visited') - Number(a.kind === 'visited'))

const keyOf = ({ kind, what }: Happening): string => `${kind}/${what.table}/${what.id}`

/** The session's happenings with these too. Each is listed once, though the party may return to a place. */
export function withHappenings({ happenings }: Session, added: Happening[]): Happening[] {
  const here = happenings.findLast(({ kind }) => kind === 'visited')
  const listed = new Set(happenings.filter((each) => each.kind !== 'visited' || each === here).map(keyOf))
  return [...happenings, ...added.filter((each) => !listed.has(keyOf(each)))]
}
