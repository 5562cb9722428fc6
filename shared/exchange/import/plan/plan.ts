import { once } from 'es-toolkit'
import {
  Draft,
  newId,
  parseRecord,
  type Being,
  type Campaign,
  type CampaignMap,
  type Diff,
  type Id,
  type Location,
  type Point,
  type RecordOf,
  type Subject,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { movedPoint, movedShape } from '@shared/base/geometry'
import { isNamedForGm } from '@shared/base/secrets'
import { fromFile } from '@shared/world/maps'
import { isPinned, pin, unpin } from '@shared/story/sessions'
import { checkRules, systemsOf } from '@shared/systems'
import { fold } from '@shared/base/text'
import type { Keep } from '@shared/world/calendar'
import { quoted } from '../../clean-text'
import {
  attempt,
  CellError,
  eachWithProgress,
  notice,
  type Batch,
  type ImportedTable,
  type Incoming,
  type Problem,
} from '../batch'
import { isGmRow } from '../gm-marks'
import { planOwnVault } from '../own-vault/plan'
import { planCalendar, type CalendarPlan } from './calendar/plan-calendar'
import type { ValueChange } from './changes'
import { asMadeBefore, lastingIds } from './made-before'
import { apartFromOtherSizes, namedAsCopy } from './map-names'
import { ELSEWHERE, matchRows, rowKey, type MatchOptions, type Identities } from './matching'
import { merged, withSecretsKept } from './merge'
import { NearNames } from './near-names'
import { planPack } from './pack'
import { checkAncestry, PlaceIndex, parentFinder } from './places'
import { identifyRoutes } from './routes'
import type { Conflict, ConflictChoices } from './vault/merge-record'
import { planVault, type VaultSync } from './vault/plan-vault'
import { planWorld } from './world'

export interface PlanOptions extends ConflictChoices {
  /** A record that is already in the campaign is updated, or added again. */
  mode: 'update' | 'copy'
  identities?: Identities
  /** The vault imported before that this one is, or null for none, where the GM has said. */
  sameVault?: string | null
  /** The files gone from a vault whose records are to go in the trash. */
  trashed?: Id[]
  /** The pages of a vault whose deleted records, and the pictures whose older versions, are to come back. */
  revived?: Id[]
  /** Whether a pack's version of a rule system takes the place of the campaign's. */
  replaceSystems?: boolean
  /** What dated records keep when a file brings a calendar. With their dates, the clock keeps its own too. */
  keep?: Keep
  /** An existing map for the file's pins and zones, in place of the file's own. */
  ontoMapId?: Id
  /** Whether new records start out revealed to players, where the file does not say. */
  revealed?: boolean
  /** Gives a new record its id. Random unless the result must repeat. */
  makeId?(table: ImportedTable, name: string): Id
  onProgress?(fraction: number): void
}

export interface PlannedRecord {
  table: ImportedTable
  id: Id
  row: number | null
  name: string
  action: 'add' | 'update' | 'same'
  /** For a row matched by name: its key among the `identities`, and the records that it could be, and the one it is. */
  identity?: { key: string; namesakes: Id[]; same: Id | null }
  conflicts?: Conflict[]
  /** The relations and memberships that its page has gained or lost. */
  ties?: ValueChange[]
  /** The note that it was, if the import turns that into something else. */
  wasNote?: Id
}

/** What an import would do: one diff, its records in the file's order, and the report. */
export interface ImportPlan {
  diff: Diff
  records: PlannedRecord[]
  problems: Problem[]
  /** Whether anything in the file is, or may be, in the campaign already. */
  matched: boolean
  /** As its batch's. */
  guessedSystem?: boolean
  /** What becomes of the campaign's version of a pack's rule system, if they differ. */
  otherVersion?: 'kept' | 'replaced'
  sync?: VaultSync
  calendar?: CalendarPlan
}

class Planner {
  readonly #draft: Draft
  readonly #problems: Problem[]
  readonly #placed: Omit<PlannedRecord, 'action'>[] = []
  readonly #identities = new Map<object, PlannedRecord['identity']>()
  /** Locations made for a roster's haunts, by id and by name. */
  readonly #haunts = new Map<string, Id>()
  #matched = false
  #sync?: VaultSync
  readonly #nearNames = once(() => new NearNames([...this.campaign.locations.values()]))
  readonly #beingIds = new Map<object, Id>()
  readonly #toPin: Subject[] = []
  readonly #toUnpin: Subject[] = []

  constructor(
    private readonly campaign: Campaign,
    private readonly batch: Batch,
    private readonly options: PlanOptions,
  ) {
    this.#draft = new Draft(campaign)
    this.#problems = [...batch.problems]
  }

  plan(): ImportPlan {
    const map = this.#map()
    const places = this.#locations(map)
    if (map) this.#zones(map)
    if (map) this.#routes(map)
    this.#beings('spirits', places)
    this.#beings('mortals', places)
    this.#bindings()
    this.#notes()
    this.#vault()
    this.#offerSystems()
    unpin(this.#draft, this.#toUnpin)
    pin(this.#draft, this.#toPin, () => this.#newId('sessions', 'Tonight'))

    const diff = this.#draft.finish()
    const changes = new Map(diff.map((change) => [`${change.table}/${change.id}`, change]))
    const repinned = new Set([...this.#toPin, ...this.#toUnpin].map(({ table, id }) => `${table}/${id}`))
    const records = this.#placed.map((record): PlannedRecord => {
      const change = changes.get(`${record.table}/${record.id}`)
      if (change) return { ...record, action: change.before || record.wasNote ? 'update' : 'add' }
      const isChanged = repinned.has(`${record.table}/${record.id}`) || record.ties
      return { ...record, action: isChanged ? 'update' : 'same' }
    })
    const problems = this.#problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
    const { guessedSystem } = this.batch
    return { diff, records, problems, matched: this.#matched, guessedSystem, sync: this.#sync }
  }

  #try<T>({ row }: Incoming, work: () => T): T | undefined {
    return attempt(this.#problems, row, work)
  }

  #newId(table: ImportedTable, name: string): Id {
    return this.options.makeId?.(table, name) ?? newId()
  }

  /** The id that each row's record has, or will have. */
  #identify<T extends ImportedTable>(
    table: T,
    rows: Incoming<T>[],
    { mapId, ...clues }: MatchOptions & { mapId?: Id } = {},
  ): Map<Incoming<T>, Id> {
    const { mode, identities } = this.options
    const copying = mode === 'copy'
    const existing: RecordOf<ImportedTable>[] =
      copying || rows.length === 0 ? [] : [...this.campaign[table].values()]
    const candidates = existing.filter((record) => !('mapId' in record) || record.mapId === mapId)
    const matches = matchRows(table, rows as Incoming[], candidates, { ...clues, identities }, this.#problems)
    const ids = new Map<Incoming<T>, Id>()
    for (const [row, { id: match, namesakes }] of matches) {
      if (namesakes.length > 0) this.#identities.set(row, { key: rowKey(table, row), namesakes, same: match })
      const keepsId = !copying && row.id !== undefined && !this.campaign[table].has(row.id)
      ids.set(row as Incoming<T>, match ?? (keepsId ? (row.id as Id) : this.#newId(table, row.values.name)))
    }
    this.#matched ||=
      candidates.length > 0 &&
      (ids.size < rows.length || [...ids.values()].some((id) => this.campaign[table].has(id)))
    return ids
  }

  #build<T extends ImportedTable>(table: T, incoming: Incoming<T>, id: Id, links: object = {}): RecordOf<T> {
    const revealed = this.options.revealed && !isGmRow(incoming.values)
    const sight = table === 'maps' ? { revealed, fog: { lifted: revealed } } : { revealed }
    const old: object | undefined = this.campaign[table].get(id)
    const given = withSecretsKept(incoming.values as Partial<Being>, old, this.campaign)
    const side = table === 'mortals' ? 'mortal' : 'spirit'
    const values = merged(old ?? { ...sight, ...incoming.initial }, given, side, this.campaign)
    const record = parseRecord(table, { ...values, ...links, id })
    checkRules(table, record, this.campaign)
    return record
  }

  #store<T extends ImportedTable>(table: T, incoming: Incoming<T>, record: RecordOf<T>): RecordOf<T> {
    const { id, name } = record as RecordOf<ImportedTable>
    this.#draft.apply([{ table, id, before: null, after: record }] as Diff)
    this.#placed.push({ table, id, row: incoming.row, name, identity: this.#identities.get(incoming) })
    if (incoming.tonight === !isPinned(this.campaign, { table, id }))
      (incoming.tonight ? this.#toPin : this.#toUnpin).push({ table, id } as Subject)
    return record
  }

  #put<T extends ImportedTable>(table: T, incoming: Incoming<T>, id: Id, links?: object): RecordOf<T> {
    return this.#store(table, incoming, this.#build(table, incoming, id, links))
  }

  #map(): CampaignMap | undefined {
    const { map } = this.batch
    if (!map) return undefined
    const chosen = this.campaign.maps.get(this.options.ontoMapId)
    if (chosen) return chosen
    const id = this.#identify('maps', [map]).get(map)
    if (!id)
      throw new InputError(`Several maps are named ${quoted(map.values.name)}. Choose one, or import copies.`)
    return this.#put('maps', map, id)
  }

  #locations(map?: CampaignMap): PlaceIndex {
    const pinOf = ({ at }: Incoming): object =>
      map && at ? { pin: { mapId: map.id, at: fromOrigin(map, at) } } : {}
    const ids = this.#identify('locations', this.batch.locations, {
      placeOf: parentFinder(this.batch.locations, this.campaign.locations.values()),
      linksOf: pinOf,
    })
    const own = [...ids].map(([{ id: fileId, values }, id]) => ({ id, fileId, name: values.name }))
    const places = new PlaceIndex(own, this.campaign.locations.values())
    const pending = new Map<Id, { incoming: Incoming<'locations'>; location: Location }>()
    eachWithProgress([...ids], this.options.onProgress, ([incoming, id]) =>
      this.#try(incoming, () => {
        const parentId = this.#findPlace(places, incoming, 'parent', id)
        const wanted = incoming.place?.name ?? incoming.place?.id
        if (wanted && !parentId)
          throw new CellError(
            'parent',
            `No location ${quoted(wanted)} is in the campaign, or could be read from the file.`,
          )
        const location = this.#build('locations', incoming, id, {
          ...(parentId && { parentId }),
          ...pinOf(incoming),
        })
        pending.set(id, { incoming, location })
      }),
    )

    // Leaving one row out can strand or loop others, so check until nothing more goes.
    const find = (id: Id): Location | undefined =>
      pending.get(id)?.location ?? this.campaign.locations.get(id)
    for (let size = Infinity; pending.size < size;) {
      size = pending.size
      const faulty = [...pending.values()].filter(
        ({ incoming, location }) => !this.#try(incoming, () => checkAncestry(location, find) ?? true),
      )
      for (const { location } of faulty) pending.delete(location.id)
    }
    for (const { incoming, location } of pending.values()) this.#store('locations', incoming, location)
    return places
  }

  #findPlace(places: PlaceIndex, { place = {}, row }: Incoming, column: string, self?: Id): Id | undefined {
    return places.find(place, column, (message) => this.#problems.push(notice(message, row, column)), self)
  }

  #zones(map: CampaignMap): void {
    const linksOf = ({ values: { shape } }: Incoming<'zones'>): object => ({
      mapId: map.id,
      ...(shape && { shape: movedShape(shape, fromFile(map)) }),
    })
    for (const [zone, id] of this.#identify('zones', this.batch.zones, { mapId: map.id, linksOf }))
      this.#try(zone, () => this.#put('zones', zone, id, linksOf(zone)))
  }

  #routes(map: CampaignMap): void {
    const placed = this.batch.routes.map((row) => {
      const path = row.values.path?.map((at) => fromOrigin(map, at))
      return { ...row, values: { ...row.values, mapId: map.id, ...(path && { path }) } }
    })
    // A world's lines have their ids already, and may lose their names.
    const rows = this.batch.world
      ? placed
      : identifyRoutes(placed, this.campaign, map.id, (name) => this.#newId('routes', name))
    for (const [route, id] of this.#identify('routes', rows, { mapId: map.id }))
      this.#try(route, () => this.#put('routes', route, id))
  }

  #notes(): void {
    for (const [note, id] of this.#identify('notes', this.batch.notes ?? []))
      this.#try(note, () => this.#put('notes', note, id))
  }

  #vault(): void {
    if (!this.batch.vault) return
    const { placed, problems, matched, sync } = planVault(
      this.#draft,
      this.batch.vault,
      this.options,
      new Set(this.batch.problems.flatMap(({ file, severity }) => (severity === 'error' ? file : []))),
    )
    this.#sync = sync
    for (const record of placed) this.#placed.push(record)
    for (const problem of problems) this.#problems.push(problem)
    this.#matched ||= matched
  }

  #beings(table: 'spirits' | 'mortals', places: PlaceIndex): void {
    const placeOf = ({ place = {} }: Incoming): Id | null =>
      (place.id ?? place.name) === undefined
        ? null
        : (places.guess(place) ?? (place.name && this.#nearNames().same(place.name)?.id) ?? ELSEWHERE)
    const ids = this.#identify<typeof table>(table, this.batch[table], { placeOf })
    eachWithProgress([...ids], this.options.onProgress, ([incoming, id]) =>
      this.#try(incoming, () => {
        // Built first, so that a bad row leaves no new location behind.
        const being = this.#build(table, incoming, id)
        const locationId = this.#findPlace(places, incoming, 'location') ?? this.#newHaunt(incoming)
        this.#store(table, incoming, { ...being, locationId: locationId ?? being.locationId })
        this.#beingIds.set(incoming, id)
      }),
    )
  }

  /**
   * A place is hidden if only hidden beings name it, or if a known being keeps it from players. So is a
   * statblock's, which cannot say if it is known.
   */
  readonly #openHaunts = once(() => {
    const { layout, spirits, mortals } = this.batch
    const rows = layout ? [...spirits, ...mortals] : []
    const shown = rows.filter(
      ({ values, initial }) => values.revealed ?? initial?.revealed ?? !isGmRow(values),
    )
    const open = new Set(shown.map(({ place }) => fold(place?.name ?? '')))
    for (const { place } of shown) if (place?.hidden) open.delete(fold(place.name ?? ''))
    return open
  })

  #newHaunt({ place: { id, name } = {}, row }: Incoming): Id | undefined {
    const key = id === undefined ? `name/${fold(name ?? '')}` : `id/${id}`
    if (this.#haunts.has(key) || (id === undefined && name === undefined)) return this.#haunts.get(key)
    if (name === undefined) throw new CellError('location_id', `No location has the id ${quoted(id ?? '')}.`)
    const known = id === undefined ? this.#nearlyNamed(name, row) : undefined
    const initial = {
      revealed: this.options.revealed && this.#openHaunts().has(fold(name)) && !isNamedForGm(name),
    }
    const haunt =
      known ??
      this.#put('locations', { row, values: { name }, initial }, id ?? this.#newId('locations', name))
    this.#haunts.set(key, haunt.id).set(`name/${fold(name)}`, haunt.id)
    return haunt.id
  }

  /** The location that a name must mean. One that it only might mean is reported. */
  #nearlyNamed(name: string, row: number | null): Location | undefined {
    const near = this.#nearNames()
    const [same, similar] = [near.same(name), near.similar(name)]
    const report = (outcome: string): void =>
      void this.#problems.push(notice(`${quoted(name)} ${outcome}`, row, 'location'))
    if (same) report(`is taken to be ${quoted(same.name)}.`)
    else if (similar)
      report(`is a new location. If you meant ${quoted(similar.name)}, write that in the file.`)
    return same
  }

  #bindings(): void {
    const { bonds, settings } = this.campaign
    const bound = new Set([...bonds.values()].map(({ spiritId, mortalId }) => `${spiritId}/${mortalId}`))
    for (const spirit of this.batch.spirits) {
      const spiritId = this.#beingIds.get(spirit)
      const mortalId = spirit.boundTo && this.#beingIds.get(spirit.boundTo)
      if (!spiritId || !mortalId || !this.#draft.get('mortals', mortalId)) continue
      if (!bound.has(`${spiritId}/${mortalId}`))
        this.#draft.put('bonds', { kind: 'binding', spiritId, mortalId, since: settings.clock })
    }
  }

  /** The window shows only the campaign's systems, so those of the new sheets join them. */
  #offerSystems(): void {
    const { systems } = this.campaign.settings
    const used = new Set(
      this.#placed.flatMap(({ table, id }) => {
        if (table !== 'spirits' && table !== 'mortals') return []
        const had = this.campaign[table].get(id)?.sheets ?? {}
        return Object.keys(this.#draft.get(table, id)?.sheets ?? {}).filter((system) => !(system in had))
      }),
    )
    const added = systemsOf(this.campaign)
      .map(({ id }) => id)
      .filter((id) => used.has(id) && !systems.includes(id))
    if (added.length > 0) this.#draft.updateSettings({ systems: [...systems, ...added] })
  }
}

const fromOrigin = (map: CampaignMap, at: Point): Point => movedPoint(at, fromFile(map))

const planRows = (campaign: Campaign, batch: Batch, options: PlanOptions): ImportPlan =>
  new Planner(campaign, batch, options).plan()

/** Matches a batch with the campaign. Nothing changes until the caller applies the diff. */
export function planImport(campaign: Campaign, batch: Batch, options: PlanOptions): ImportPlan {
  if (batch.calendar) return planCalendar(campaign, batch.calendar, batch.problems, options)
  if (batch.pack) return planPack(campaign, batch.pack, batch.images, options)
  const { map, world } = batch
  if (map && world) return planWorld(campaign, { ...batch, map }, world, options, planRows)
  const named = options.mode === 'copy' ? namedAsCopy : apartFromOtherSizes
  const plan = (into: Campaign, rest: Batch, makeId = options.makeId): ImportPlan =>
    planRows(into, named(into, rest), { ...options, makeId })
  if (map && batch.format === 'GeoJSON' && options.mode === 'update' && !options.ontoMapId) {
    const features = { ...batch, map }
    return plan(campaign, asMadeBefore(campaign, features), options.makeId ?? lastingIds(campaign, features))
  }
  return batch.own ? planOwnVault(campaign, batch, batch.own, options, plan) : plan(campaign, batch)
}
