import { countBy, invert, isEqual, mapValues, maxBy, omit, pickBy } from 'es-toolkit'
import {
  applyDiff,
  discard,
  Draft,
  isTravelled,
  newId,
  type Campaign,
  type CampaignMap,
  type Diff,
  type Id,
  type Location,
  type MapSource,
  type Point,
  type Zone,
} from '@shared/campaign'
import { distance, distanceToOutline, toPolygons } from '@shared/base/geometry'
import { counted } from '@shared/base/text'
import { rulesOf } from '@shared/rules'
import { drawnLand } from '@shared/world/maps'
import { activityOfPopulation } from '@shared/world/veil'
import { quoted } from '../../clean-text'
import { notice, type Batch, type Incoming, type Problem, type WorldFile } from '../batch'
import { nameApart } from './map-names'
import { digest, someOf } from './told'
import {
  fitToWorld,
  frameOn,
  isPlacedByHand,
  isWorld,
  movePoints,
  scaleIn,
  toPixels,
  upright,
} from './world-frame'
import { linesInPicture, lostLines } from './world-lines'
import { idAt, kindOf, NEAR, renumbered, thingAt, trashedIds } from './world-numbers'
import { isSpent, remainsOf } from './world-remains'

type Table = 'maps' | 'locations' | 'zones' | 'routes' | 'notes'
type Values = Record<string, unknown>

interface WorldOptions {
  mode: 'update' | 'copy'
  ontoMapId?: Id
  makeId?(table: Table, name: string): Id
}

/** The custom fields that a town's row may give, by the names that imports remember them under. */
const CUSTOM = { province: 'Province', culture: 'Culture', religion: 'Religion', people: 'Population' }

const defined = (values: Values): Values => pickBy(values, (value) => value !== undefined)

/** The fields of a row or a record that are each followed by themselves. */
const flat = ({ custom, ...values }: Values, at?: Point): Values =>
  defined({ ...values, at, ...mapValues(CUSTOM, (label) => Object(custom)[label]) })

function nested(values: Values): Values {
  const custom = defined(mapValues(invert(CUSTOM), (field) => values[field]))
  return { ...omit(values, Object.keys(CUSTOM)), ...(Object.keys(custom).length > 0 && { custom }) }
}

/**
 * The map that a file's world is on already. The generator changes a world's id when it is loaded but not when it is
 * redrawn, and its table of burgs gives none, so a world is known by its places.
 */
function knownMap(campaign: Campaign, batch: Batch, world: WorldFile): CampaignMap | undefined {
  const { seed } = world
  const scored = [...campaign.maps.values()].map((map) => {
    if (!isWorld(map)) return { map, score: 0 }
    const placeOf = toPixels(map, frameOn(map, world))
    const marks = new Set(Object.values(map.source?.told ?? {}).map(({ name, at }) => [name, at].join()))
    const votes = batch.locations.flatMap(({ id = '', at, values: { name } }) => {
      const [told, place] = [
        map.source?.told[id],
        campaign.locations.get(idAt(map.id, map.source?.told ?? {}, id)),
      ]
      if (at && marks.has([digest(name), digest(at)].join())) return true
      if (!told && !place) return []
      const isNear = !!at && !!place?.pin && distance(placeOf(place.pin.at), at) <= NEAR
      return isNear || place?.name === name || told?.name === digest(name)
    })
    const share = votes.filter(Boolean).length / (votes.length || 1)
    const hasSeed = seed !== '' && map.source?.seed === seed
    const hasId = map.id === batch.map?.id
    const isSame = hasId || hasSeed ? share >= 0.2 || votes.length === 0 : share >= 0.5
    return { map, score: isSame ? 1 + share + Number(hasId) : 0 }
  })
  const best = maxBy(scored, ({ score }) => score)
  return best?.score ? best.map : undefined
}

/** Says why a file that looks like a world already here does not update it. */
function reportApart({ maps }: Campaign, { seed }: WorldFile, wanted: string, name: string): Problem[] {
  const alike = [...maps.values()].findLast(
    (map) => isWorld(map) && (map.name === wanted || (seed !== '' && map.source?.seed === seed)),
  )
  if (!alike) return []
  return [
    notice(
      `Most of its places are not those of ${quoted(alike.name)}, so that map stays as it is and this one is added as ${quoted(name)}.`,
    ),
  ]
}

/** Merges a file's rows with the campaign's records, by what the last import of each field said. */
class Follower {
  readonly told: MapSource['told']
  readonly #seen = new Set<string>()
  readonly #otherNames: string[] = []
  /** The records of which both have changed a field, and differently. */
  readonly #contested = new Set<string>()
  readonly #trashed: Set<unknown>

  constructor(
    private readonly campaign: Campaign,
    private readonly mapId: Id,
    private readonly source: MapSource,
  ) {
    this.told = { ...source.told }
    this.#trashed = trashedIds(campaign)
  }

  /** Undefined for a row whose record the GM has deleted, or taken to another map. */
  follow<T extends Table>(table: T, row: Incoming<T>): Incoming<T> | undefined {
    const key = table === 'maps' ? 'map' : (row.id ?? '')
    const before = this.source.told[key]
    const id = before?.id ?? this.#idOf(table, row as Incoming)
    const record: Values | undefined = this.campaign[table].get(id)
    const given = flat(row.values, row.at)
    // The same people are no news, even if the house table now ranks them otherwise.
    if (before?.people === digest(given.people)) delete given.base
    this.#seen.add(key)
    this.told[key] = {
      ...before,
      ...mapValues(given, digest),
      ...(table === 'zones' && { id }),
    }
    const isGone = record
      ? (record.mapId ?? this.mapId) !== this.mapId
      : before?.name || this.#trashed.has(id)
    if (isGone && table !== 'maps') return undefined

    const wanted = record ? this.#changed(record, given, before) : given
    const { at, ...values } = nested(movePoints(wanted, upright(this.source.frame)))
    return { ...row, id, at, values: { name: record?.name, ...values } } as Incoming<T>
  }

  /** Version 0.2.0 gave zones ids at random. */
  #idOf(table: Table, { id, values }: Incoming): Id {
    if (table === 'maps') return this.mapId
    const { name, shape } = values as Partial<Zone>
    const { unit } = this.source.frame
    const taken = new Set(shape ? Object.values(this.told).map((each) => each.id) : [])
    const zones = shape ? [...this.campaign.zones.values()] : []
    const free = zones.filter((zone) => zone.mapId === this.mapId && !taken.has(zone.id))
    // They had sharp corners too, so a new outline's corners all lie on the old one.
    const corners = (shape ? toPolygons(shape).flat(2) : []).map(upright(this.source.frame))
    const same =
      free.find((zone) => zone.name === name) ??
      free.find((zone) => corners.every((corner) => distanceToOutline(zone.shape, corner) < unit / 10))
    return same?.id ?? `${this.mapId}-${id}`
  }

  /** The fields that the file has changed and the GM has not. */
  #changed(record: Values, given: Values, before: MapSource['told'][string] | undefined): Values {
    const { pin } = record as Partial<Location>
    const isElsewhere = pin && pin.mapId !== this.mapId
    const map = this.campaign.maps.get(this.mapId)
    const own = map ? movePoints(flat(record, pin?.at), toPixels(map, this.source.frame)) : flat(record)
    const changed = pickBy(given, (value, field) => {
      if (isEqual(value, own[field]) || (field === 'at' && isElsewhere)) return false
      const last = before?.[field]
      if (last === undefined)
        return field === 'at'
          ? !map || !pin || !isPlacedByHand(map, this.source.frame, pin.at)
          : this.#isUntouched(field, own, value)
      if (last === digest(value)) return false
      const isOwn = last !== digest(own[field])
      if (isOwn && field !== 'name' && own.name) this.#contested.add(quoted(String(own.name)))
      return !isOwn
    })
    if (!('name' in changed) && given.name !== own.name && before?.name !== digest(given.name))
      this.#otherNames.push(`${quoted(String(own.name))} (${quoted(String(given.name))} there)`)
    return changed
  }

  /** For a field that no import has recorded, as in a world from version 0.2.0, which kept legends as notes. */
  #isUntouched(field: string, own: Values, value: unknown): boolean {
    if (field === 'people') return true
    if (field === 'secrets') return !own.secrets && !String(own.notes).includes(String(value))
    if (field !== 'base' || own.people === undefined) return !own[field]
    return (
      own.base === activityOfPopulation(Number(String(own.people).replace(/\D/g, '')), rulesOf(this.campaign))
    )
  }

  /** Of each kind of thing that the file has, those that it has lost. */
  report(): Problem[] {
    const kinds = new Set([...this.#seen].map(kindOf))
    const lost = Object.keys(this.told).flatMap((key) => {
      const record = thingAt(this.campaign, idAt(this.mapId, this.told, key))
      if (!record || this.#seen.has(key) || !kinds.has(kindOf(key))) return []
      return { name: record.name, kind: kindOf(key) }
    })
    const nameless = countBy(
      lost.filter(({ name }) => !name),
      ({ kind }) => kind,
    )
    const names = [
      ...Object.entries(nameless).map(([kind, count]) => counted(count, kind)),
      ...lost.flatMap(({ name }) => (name ? quoted(name) : [])),
    ]
    return [
      this.#otherNames.length > 0 && `The campaign keeps its own names for ${someOf(this.#otherNames)}.`,
      this.#contested.size > 0 &&
        `You and the file have both changed ${someOf([...this.#contested])}. Your changes stay.`,
      lost.length > 0 && `The file no longer has ${someOf(names)}, which the campaign keeps.`,
    ].flatMap((message) => (message ? notice(message) : []))
  }
}

/** Plans a generator's world, onto the map that it was imported to before, if any. */
export function planWorld<Options extends WorldOptions, Plan extends { diff: Diff; matched: boolean }>(
  campaign: Campaign,
  batch: Batch & { map: Incoming<'maps'> },
  world: WorldFile,
  options: Options,
  plan: (into: Campaign, batch: Batch, options: Options) => Plan,
): Plan {
  const known = campaign.maps.get(options.ontoMapId) ?? knownMap(campaign, batch, world)
  const old = options.mode === 'copy' && !options.ontoMapId ? undefined : known
  const { id: ownId, values } = batch.map
  const isFree = ownId !== undefined && !isSpent(campaign, ownId)
  const mapId = old?.id ?? (isFree ? ownId : (options.makeId?.('maps', values.name) ?? newId()))

  // The GM's own picture stays, and keeps the map's size, unless the file comes with another.
  const { background } = values
  const isDrawn = !old?.background || old.background.kind === 'regions'
  const suitsDrawing = isDrawn && (!old || frameOn(old, world).unit === 1)
  const repaints =
    !old ||
    background?.kind === 'image' ||
    (suitsDrawing && (!!background || (!old.background && world.isMeasured)))
  const draft = new Draft(campaign)
  const covered = old && background?.kind === 'image' ? linesInPicture(campaign, old) : []
  discard(draft, 'routes', covered, Date.now())
  const frame = !old
    ? { top: world.size[1], unit: 1 }
    : repaints
      ? fitToWorld(draft, old, world)
      : frameOn(old, world)
  const fitting = draft.finish()
  const into = applyDiff(campaign, fitting)

  const last = old || options.mode === 'copy' ? (old?.source?.told ?? {}) : remainsOf(campaign, batch)
  const source = { seed: world.seed || (old?.source?.seed ?? ''), frame, told: last }
  const fitted = old && into.maps.get(mapId)
  if (fitted)
    source.told = renumbered(into, fitted, source, [...batch.locations, ...batch.zones, ...batch.routes])
  const { lost, told } = fitted
    ? lostLines(into, fitted, source, batch.routes, world.lineKinds)
    : { lost: [], told: source.told }
  source.told = told
  const follower = new Follower(into, mapId, source)
  const follow = <T extends Table>(table: T, rows: Incoming<T>[]): Incoming<T>[] =>
    rows.flatMap((row) => follower.follow(table, row) ?? [])
  // A picture has its own rivers, borders and names. Travel still needs the roads.
  const isPictured = repaints ? background?.kind === 'image' : !isDrawn
  const lines = batch.routes.filter(
    ({ id = '', values: { kind } }) =>
      !isPictured || isTravelled(kind ?? 'road') || into.routes.has(idAt(mapId, source.told, id)),
  )
  const rows = {
    locations: follow('locations', batch.locations),
    zones: follow('zones', batch.zones),
    routes: follow('routes', lines),
    notes: follow('notes', batch.notes ?? []),
  }
  const said = { ...omit(values, ['background', 'land']), scale: scaleIn(frame, world, values.scale) }
  const [width, height] = world.size
  const land = drawnLand({ background, width, height }) ?? values.land
  // The table of burgs is named only by its file.
  const named =
    old && batch.unit === 'row' ? undefined : follower.follow('maps', { ...batch.map, values: said })
  const map: Incoming<'maps'> = {
    ...batch.map,
    id: mapId,
    values: {
      ...(named?.values ?? { name: old?.name ?? values.name }),
      ...(!old && { name: nameApart(campaign, values.name), width, height }),
      ...(repaints && { background: background ?? null }),
      ...(isPictured && land && { land }),
      source: { ...source, told: follower.told },
    },
  }
  const problems = [...batch.problems, ...follower.report()]
  if (!known) problems.push(...reportApart(campaign, world, values.name, map.values.name))
  if (covered.length > 0)
    problems.push(
      notice(
        `The picture has its own names, rivers and borders, so ${counted(covered.length, 'line')} will go to the trash.`,
      ),
    )
  if (lost.length > 0)
    problems.push(
      notice(
        `The file no longer has ${counted(lost.length, 'line')} that you have not changed, which will go to the trash.`,
      ),
    )
  const planned = plan(
    into,
    { ...batch, ...rows, map, problems },
    { ...options, mode: 'update', ontoMapId: undefined },
  )
  const whole = new Draft(campaign)
  whole.apply(fitting)
  whole.apply(planned.diff)
  discard(whole, 'routes', lost, Date.now())
  return { ...planned, diff: whole.finish(), matched: known !== undefined }
}
