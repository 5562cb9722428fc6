import { isEqual, omit, pick, union } from 'es-toolkit'
import { fittedName } from '@shared/base/secrets/cuts'
import { imagesOf } from '@shared/archive'
import {
  Draft,
  newId,
  NOUNS,
  pictureNamer,
  removalsIn,
  type Being,
  type BeingTable,
  type Campaign,
  type Id,
  type ImageRef,
  type Picture,
} from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { counted, fold, listed } from '@shared/base/text'
import { isSpirit } from '@shared/rules'
import { checkCampaignRules, findSystem, HOUSE_TABLES, systemsOf } from '@shared/systems'
import { addressOf, LINKED_TABLES, namesOf } from '@shared/world/prose'
import { quoted } from '../../clean-text'
import { changedBy } from '../../pack/house'
import { likenessIn, unnumbered } from '../../pack/likeness'
import { packOf } from '../../pack/pack'
import { withTextsMoved, type Destination } from '../../pack/texts'
import {
  BEING_TABLES,
  withHomebrewReplaced,
  withUsesReplaced,
  type Packed,
  type PackedTable,
  type RuleTable,
} from '../../pack/uses'
import { notice, type Batch, type Problem } from '../batch'
import { fingerprint } from './fingerprint'
import type { ImportPlan, PlannedRecord, PlanOptions } from './plan'

const MOST_NAMED = 5

/** A pack's being, and what becomes of it. */
interface Arrival extends Omit<PlannedRecord, 'table'> {
  table: BeingTable
  being: Being
}

/** Adds what a campaign lacks of a pack. Whatever it replaces, the preview names. */
class PackPlanner {
  readonly #draft: Draft
  readonly #problems: Problem[] = []
  readonly #likeness: ReturnType<typeof likenessIn>
  /** By their addresses in the pack, the ids that its records have here. */
  readonly #ids = new Map<string, Id>()
  /** The records to write, by their ids in the pack, and with the names that they take here. */
  readonly #written: { table: PackedTable; record: Packed }[] = []
  readonly #isLost: (image: ImageRef) => boolean
  #otherVersion: ImportPlan['otherVersion']

  constructor(
    private readonly campaign: Campaign,
    private readonly pack: Campaign,
    images: Batch['images'],
    private readonly options: PlanOptions,
  ) {
    this.#draft = new Draft(campaign)
    this.#likeness = likenessIn(pack)
    const known = new Set([...images.keys(), ...imagesOf(campaign).map(({ hash }) => hash)])
    this.#isLost = ({ hash }) => !known.has(hash)
  }

  plan(): ImportPlan {
    this.#matchSystems()
    const arrivals = BEING_TABLES.flatMap((table) => this.#matchBeings(table))
    const arriving = arrivals.filter(({ action }) => action !== 'same')
    const neededBy = (some: Arrival[]): Campaign => {
      const ids = some.map(({ being }) => being.id)
      return packOf(this.pack, { spirits: ids, mortals: ids })
    }
    const [needed, usedByAny] = [neededBy(arriving), neededBy(arrivals)]
    // A system that no being uses was packed for its own sake.
    const systems = [...this.pack.systems.keys()].filter(
      (id) => needed.systems.has(id) || !usedByAny.systems.has(id),
    )
    this.#addRules('systems', systems)
    this.#matchHomebrew()
    this.#addRules('homebrew', [...needed.homebrew.keys()])
    for (const arrival of arriving) this.#addBeing(arrival)
    this.#write()
    this.#turnOn([...systems, ...arriving.flatMap(({ being }) => Object.keys(being.sheets))])
    this.#compareHouseTables(arriving, needed)
    checkCampaignRules(this.#draft.campaign)
    return {
      diff: this.#draft.finish(),
      records: arrivals.map(({ being: _being, ...record }) => record),
      problems: this.#problems,
      matched: arrivals.some(({ action }) => action !== 'add'),
      otherVersion: this.#otherVersion,
    }
  }

  #note(message: string): void {
    this.#problems.push(notice(message))
  }

  readonly #idHere = (table: PackedTable, id: Id): Id => this.#ids.get(addressOf({ table, id })) ?? id

  /** Gives the id of a record here that is like one of the pack's, and never the same record twice. */
  #twinFinder(table: PackedTable): (id: Id) => Id | undefined {
    const { campaign } = this.#draft
    const likenessHere = likenessIn(campaign)
    const keyOf = ({ name }: Packed): string => fold(unnumbered(name))
    const names = new Set([...this.pack[table].values()].map(keyOf))
    const namesakes = [...campaign[table].values()].filter((record) => names.has(keyOf(record)))
    const twins = groupBy(namesakes, ({ id }) => likenessHere(table, id))
    return (id) => twins.get(this.#likeness(table, id))?.shift()?.id
  }

  #matchSystems(): void {
    const twinOf = this.#twinFinder('systems')
    const { systems } = this.campaign
    for (const system of this.pack.systems.values()) {
      const twin = twinOf(system.id)
      const other =
        systems.get(system.id) ?? [...systems.values()].find(({ name }) => fold(name) === fold(system.name))
      // A file of the system alone is loaded to update it. One with beings is not.
      const isUpdate = systems.has(system.id) && BEING_TABLES.every((table) => this.pack[table].size === 0)
      const replaced = !twin && (this.options.replaceSystems ?? isUpdate) ? other : undefined
      if (!twin && other) this.#otherVersion = replaced ? 'replaced' : 'kept'
      const id = twin ?? replaced?.id
      if (id) this.#ids.set(`systems/${system.id}`, id)
      if (twin) this.#note(`The campaign already has the rule system ${quoted(system.name)}.`)
      if (!replaced) continue
      this.#draft.put('systems', { ...system, id: replaced.id })
      this.#written.push({ table: 'systems', record: system })
      this.#note(
        `The pack’s version replaces your rule system ${quoted(replaced.name)}, for every sheet that uses it.`,
      )
    }
  }

  #matchBeings(table: BeingTable): Arrival[] {
    const { mode, identities } = this.options
    const here: ReadonlyMap<Id, Being> = mode === 'copy' ? new Map() : this.campaign[table]
    const beings: Being[] = [...this.pack[table].values()]
    // A copy's id follows from what was copied, so it is known again however it has been edited or played since.
    const copyIds = new Map(beings.map(({ id }) => [id, fingerprint([id, this.#likeness(table, id)])]))
    const twinOf = this.#twinFinder(table)
    const taken = new Set([...copyIds.values()].filter((id) => here.has(id)))
    function sameAs(id: Id): Id | undefined {
      if (here.has(copyIds.get(id) as Id)) return copyIds.get(id)
      let twin = mode === 'copy' ? undefined : twinOf(id)
      while (twin && taken.has(twin)) twin = twinOf(id)
      if (twin) taken.add(twin)
      return twin
    }
    const known = beings.map((being) => ({ being, same: sameAs(being.id) }))
    const byName = groupBy(
      [...here.values()].filter(({ id }) => !taken.has(id)),
      ({ name }) => fold(name),
    )

    return known.map(({ being, same }): Arrival => {
      const key = addressOf({ table, id: being.id })
      const namesakes = same
        ? []
        : (byName.get(fold(being.name)) ?? []).slice(0, MOST_NAMED).map(({ id }) => id)
      const updated = namesakes.find((id) => id === identities?.[key] && !taken.has(id))
      if (updated) taken.add(updated)
      const id = same ?? updated ?? (mode === 'copy' ? newId() : (copyIds.get(being.id) as Id))
      this.#ids.set(key, id)
      const action = same ? 'same' : updated ? 'update' : 'add'
      const identity = namesakes.length > 0 ? { key, namesakes, same: updated ?? null } : undefined
      return { table, being, id, row: null, name: being.name, action, identity }
    })
  }

  #matchHomebrew(): void {
    const twinOf = this.#twinFinder('homebrew')
    for (const id of this.pack.homebrew.keys()) {
      const twin = twinOf(id)
      if (twin) this.#ids.set(`homebrew/${id}`, twin)
    }
  }

  /** Adds those with no match here. Each keeps its id and its name, unless something else here has that. */
  #addRules(table: RuleTable, ids: Id[]): void {
    const { campaign, pack } = this
    const keyOf = (record: { name: string; catalogue?: string }): string =>
      `${record.catalogue}/${fold(record.name)}`
    const here = table === 'systems' ? systemsOf(campaign) : [...campaign.homebrew.values()]
    const trashed = [...campaign.trash.values()].flatMap(removalsIn).map(({ before }) => before.id)
    const [takenIds, takenNames] = [
      new Set([...here.map(({ id }) => id), ...trashed]),
      new Set(here.map(keyOf)),
    ]
    for (const id of ids.filter((each) => !this.#ids.has(`${table}/${each}`))) {
      const record = pack[table].get(id) as Packed
      const moved = withUsesReplaced(pack, record, this.#idHere)
      let { name } = record
      for (let count = 2; takenNames.has(keyOf({ ...moved, name })); count++)
        name = fittedName(unnumbered(record.name), ` (${count})`)
      takenNames.add(keyOf({ ...moved, name }))
      this.#ids.set(addressOf({ table, id }), takenIds.has(id) ? newId() : id)
      this.#written.push({ table, record: { ...record, name } })
      if (name !== record.name)
        this.#note(
          `Your ${NOUNS[table]} ${quoted(record.name)} differs from the pack’s, which comes in as ${quoted(name)}.`,
        )
      else if (table === 'systems') this.#note(`The pack brings the rule system ${quoted(name)}.`)
    }
  }

  #addBeing({ table, id, being }: Arrival): void {
    const old: Being | undefined = this.campaign[table].get(id)
    const inPlay = old ? pick(old, ['locationId', 'revealed', 'ended', 'state']) : { revealed: false }
    const isLost = being.portrait !== null && this.#isLost(being.portrait)
    if (isLost) this.#note(`The portrait of ${quoted(being.name)} is not in the pack.`)
    // A spirit has another id here, from which it would get another face.
    const face = isSpirit(being) && { sigil: being.sigil ?? being.id }
    this.#written.push({ table, record: { ...being, ...inPlay, ...face, ...(isLost && { portrait: null }) } })
  }

  /** Twice, since a link can be written only once every name is here. */
  #write(): void {
    const { pack } = this
    const placed = this.#written.map(({ table, record }) => ({
      table,
      record: this.#draft.put(table, {
        ...withUsesReplaced(pack, record, this.#idHere),
        id: this.#idHere(table, record.id),
      }) as Packed,
    }))
    const { campaign } = this.#draft
    const here: Destination = {
      names: namesOf(campaign),
      nameFor: this.#pictureAdder(),
      targetFor: (target) => {
        const [table, id] = [target.table, this.#idHere(target.table as BeingTable, target.id)]
        return { table, id, name: campaign[table].get(id)?.name ?? '' }
      },
    }
    for (const { table, record } of placed) this.#draft.put(table, withTextsMoved(pack, table, record, here))
  }

  #pictureAdder(): Destination['nameFor'] {
    const { pictures } = this.campaign
    const nameOf = pictureNamer(this.campaign)
    const byHash = new Map([...pictures.values()].map((picture) => [picture.image.hash, picture]))
    const add = ({ id, name, image }: Picture): Picture =>
      this.#draft.put('pictures', { id: pictures.has(id) ? newId() : id, name: nameOf(name, image), image })
    return (picture) => {
      const { image } = picture
      if (this.#isLost(image))
        return void this.#note(`The picture ${quoted(picture.name)} is not in the pack.`)
      if (!byHash.has(image.hash)) byHash.set(image.hash, add(picture))
      return byHash.get(image.hash)?.name
    }
  }

  /** The window shows only the systems that are turned on. */
  #turnOn(idsInPack: Id[]): void {
    const { campaign } = this.#draft
    const ids = idsInPack.map((id) => this.#idHere('systems', id)).filter((id) => findSystem(campaign, id))
    this.#draft.updateSettings({ systems: union(campaign.settings.systems, ids) })
  }

  /** An empty campaign takes the pack's house tables. Any other keeps its own, and is told what that changes. */
  #compareHouseTables(arriving: Arrival[], needed: Campaign): void {
    const theirs = withHomebrewReplaced(this.pack, needed.settings.house, this.#idHere)
    const titlesOf = (ids: string[]): string =>
      listed(HOUSE_TABLES.filter(({ id }) => ids.includes(id)).map(({ title }) => quoted(title)))
    const ours = this.campaign.settings.house
    const taken = Object.keys(theirs).filter((id) => !ours[id])
    if (taken.length > 0 && LINKED_TABLES.every((table) => this.campaign[table].size === 0)) {
      this.#draft.updateSettings({ house: { ...theirs, ...ours } })
      this.#note(`This empty campaign takes the pack’s house rules for ${titlesOf(taken)}.`)
    }
    const { campaign } = this.#draft
    const { house } = campaign.settings
    const beings = arriving.map(({ table, id }) => campaign[table].get(id) as Being)
    const changed = changedBy(campaign, beings, theirs)
    if (changed.length === 0) return
    const causes = union(Object.keys(house), Object.keys(theirs)).filter(
      (id) =>
        !isEqual(house[id], theirs[id]) &&
        changedBy(campaign, changed, { ...omit(house, [id]), ...pick(theirs, [id]) }).length > 0,
    )
    const names = changed.slice(0, MOST_NAMED).map(({ name }) => quoted(name))
    if (changed.length > MOST_NAMED) names.push(counted(changed.length - MOST_NAMED, 'other'))
    this.#note(
      `Some figures of ${listed(names)} will read differently here, as your house rules for ${titlesOf(causes)} differ from the pack’s.`,
    )
  }
}

export const planPack = (
  campaign: Campaign,
  pack: Campaign,
  images: Batch['images'],
  options: PlanOptions,
): ImportPlan => new PackPlanner(campaign, pack, images, options).plan()
