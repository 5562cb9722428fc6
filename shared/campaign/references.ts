import type { Id } from './records/fields'
import type { Scene } from './records/play'
import type { Settings } from './records/settings'
import type { AnyRecord, ListName, RecordOf, TableName } from './tables'

/** One way that records of a table point at records of another. */
export interface Reference<R = AnyRecord> {
  from: TableName
  to: ListName
  targets(record: R): (Id | null | undefined)[]
  /** The record without its pointer to a target that is gone, or null if it cannot outlive it. */
  without(record: R, gone: (id: Id) => boolean): R | null
  /** For a record that lies inside its target: itself at the top, should it return when the target cannot. */
  atTheTop?(record: R): R
}

type IdKey<R> = { [K in keyof R]: R[K] extends Id | null ? K : never }[keyof R]

function reference<T extends TableName>(
  from: T,
  to: ListName,
  rule: Pick<Reference<RecordOf<T>>, 'targets' | 'without' | 'atTheTop'>,
): Reference {
  return { from, to, ...rule } as unknown as Reference
}

const ownedBy = <T extends ListName>(from: T, key: IdKey<RecordOf<T>>, to: ListName): Reference =>
  reference(from, to, { targets: (record) => [record[key] as Id | null], without: () => null })

const pointsAt = <T extends ListName>(from: T, key: IdKey<RecordOf<T>>, to: ListName): Reference =>
  reference(from, to, {
    targets: (record) => [record[key] as Id | null],
    without: (record) => ({ ...record, [key]: null }),
  })

const liesInside = <T extends ListName>(from: T, key: IdKey<RecordOf<T>>): Reference => ({
  ...ownedBy(from, key, 'locations'),
  atTheTop: (record) => ({ ...record, [key]: null }),
})

const withScene = (settings: Settings, patch: Partial<Scene>): Settings => ({
  ...settings,
  scene: { ...settings.scene, ...patch },
})

const presentIn = (key: 'spiritIds' | 'mortalIds', to: ListName): Reference =>
  reference('settings', to, {
    targets: ({ scene }) => scene[key],
    without: (settings, gone) =>
      withScene(settings, { [key]: settings.scene[key].filter((id) => !gone(id)) }),
  })

/** Every reference between records. Deleting and validating both follow this list. */
export const REFERENCES: Reference[] = [
  liesInside('maps', 'locationId'),
  liesInside('locations', 'parentId'),
  reference('locations', 'maps', {
    targets: (location) => [location.pin?.mapId],
    without: (location) => ({ ...location, pin: null }),
  }),
  ownedBy('zones', 'mapId', 'maps'),
  ownedBy('crossings', 'fromId', 'locations'),
  ownedBy('crossings', 'toId', 'locations'),
  ownedBy('veilChanges', 'locationId', 'locations'),
  ownedBy('veilChanges', 'zoneId', 'zones'),
  ownedBy('events', 'locationId', 'locations'),
  pointsAt('spirits', 'locationId', 'locations'),
  pointsAt('mortals', 'locationId', 'locations'),
  ownedBy('bonds', 'spiritId', 'spirits'),
  ownedBy('bonds', 'mortalId', 'mortals'),
  reference('settings', 'locations', {
    targets: ({ scene }) => [scene.locationId],
    without: (settings) => withScene(settings, { locationId: null }),
  }),
  reference('settings', 'maps', {
    targets: ({ scene }) => [scene.party?.mapId],
    without: (settings) => withScene(settings, { party: null }),
  }),
  reference('settings', 'maps', {
    targets: ({ scene }) => scene.journey.map(({ mapId }) => mapId),
    without: (settings, gone) =>
      withScene(settings, { journey: settings.scene.journey.filter(({ mapId }) => !gone(mapId)) }),
  }),
  presentIn('spiritIds', 'spirits'),
  presentIn('mortalIds', 'mortals'),
]
