import { upperFirst } from 'es-toolkit'
import {
  edited,
  findRecord,
  titleOf,
  type BeingTable,
  type Campaign,
  type Id,
  type ImageRef,
} from '@shared/campaign'
import { inEdition, playerEdition, type RevealableTable } from '@shared/players/edition'
import { anyLifted } from '@shared/world/fog'
import { isLinked, namesOf, type Names } from '@shared/world/prose'
import { embedsFrom, type Pages } from '@shared/world/prose/markdown'
import { nameOf, type Statblock } from '@shared/rules'
import { tieInWords, tiesOf } from '@shared/story/courts'
import { sheetsOf, statblockOf } from '@shared/systems'
import { NO_PLAN, planProjection, type Plan } from './plan'
import { steeringSchema } from './steering'

/** A record as players get it, on the display and in their exports. It has no name if they get nothing. */
export interface PlayerPreview {
  /** Why players do not see it yet. */
  caveat?: string
  name?: string
  byline?: string
  /** A portrait that only exports hold. A being's is in `plan`. */
  portrait?: ImageRef | null
  plan: Plan
  statblocks: Statblock[]
  notes?: string
  /** Its courts, members and relations, as sentences. */
  ties?: string[]
  /** What the links in `notes` lead to. */
  names: Names
  /** What its embeds show. */
  pages?: Pages
}

const GONE = 'It is no longer in the campaign.'
const STILL_HIDDEN: Partial<Record<RevealableTable, string>> = {
  zones: 'Players get nothing of a zone until its map is revealed and its whole outline is clear of fog.',
  routes: 'Players see a line wherever the fog is lifted, and its name only once all of it is clear.',
  crossings: 'Players get nothing of a crossing until both of its ends are revealed.',
  relations: 'Players get nothing of a relation until both of its ends are revealed.',
  memberships: 'Players get nothing of a membership until its court and its member are revealed.',
}

const isBeingTable = (table: RevealableTable): table is BeingTable =>
  table === 'spirits' || table === 'mortals'

function statblocksOf(edition: Campaign, table: RevealableTable, id: Id): Statblock[] {
  const being = isBeingTable(table) && edition[table].get(id)
  if (!being) return []
  const systems = sheetsOf(being, edition).map(({ system }) => system)
  const figures = { ...being, notes: '' }
  return (systems.length > 0 ? systems : [undefined]).map((system) => statblockOf(edition, figures, system))
}

function whereabouts({ locations }: Campaign, record: object): string | undefined {
  const [inside, at, from, to] = ['parentId', 'locationId', 'fromId', 'toId'].map(
    (key) => locations.get(Reflect.get(record, key))?.name,
  )
  return from ? `From ${from} to ${to}` : (inside ?? at) && `In ${inside ?? at}`
}

/** A statblock names its sheet's kind, but exports hold the spirit's own as well. */
const bylineOf = (edition: Campaign, record: object): string =>
  [upperFirst(nameOf(Reflect.get(record, 'kind') ?? '', edition)), whereabouts(edition, record)]
    .filter(Boolean)
    .join(' · ')

/** It is made by revealing the record in a copy of the campaign, so it cannot differ from the real thing. */
export function previewOf(campaign: Campaign, table: RevealableTable, id: Id): PlayerPreview {
  const original = findRecord(campaign, table, id)
  const revealed = edited(campaign, (draft) => original && draft.update(table, id, { revealed: true }))
  const edition = playerEdition(revealed)
  const [record, names] = [findRecord(edition, table, id), namesOf(edition)]
  if (!record) return { caveat: original ? STILL_HIDDEN[table] : GONE, plan: NO_PLAN, statblocks: [], names }

  const steering = steeringSchema.parse({ mapId: id, beingId: id })
  const { map, being } = planProjection(revealed, steering)
  const caveats = [
    !original?.revealed && 'It is not revealed yet. This is what players will get.',
    'fog' in record && !anyLifted(record.fog) && 'The whole map is under fog.',
  ]
  return {
    caveat: caveats.filter(Boolean).join(' '),
    name: titleOf(table, record),
    byline: bylineOf(edition, record),
    portrait: !isBeingTable(table) && 'portrait' in record ? record.portrait : null,
    plan: { ...NO_PLAN, map: table === 'maps' ? map : null, being: isBeingTable(table) ? being : null },
    statblocks: statblocksOf(edition, table, id).map((statblock) => inEdition(statblock, 'player')),
    notes: ['notes', 'recap'].flatMap((key) => Reflect.get(record, key) || []).join('\n\n'),
    ties: isLinked(table) ? tiesOf(edition, { table, id }).map((tie) => `${tieInWords(edition, tie)}.`) : [],
    names,
    pages: embedsFrom(edition),
  }
}
