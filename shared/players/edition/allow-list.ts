import { mapValues } from 'es-toolkit'
import type { Being, Campaign, Id, Pin, RecordOf, TableName, Zone } from '@shared/campaign'
import { isClear, isFogged } from '@shared/world/fog'
import { toPolygons } from '@shared/base/geometry'
import { currentSheet } from '@shared/rules'
import { openFields, openHouseTables } from './open-rules'
import type { Teller } from './teller'

export type RevealableTable = {
  [T in TableName]: 'revealed' extends keyof RecordOf<T> ? T : never
}[TableName]

/** What a rule may ask of the campaign that it is cutting down. */
export interface Knowledge {
  campaign: Campaign
  tell: Teller
  knows(table: TableName, id: Id | null): boolean
  /** Whether a sheet that players get uses this homebrew entry. */
  uses(homebrewId: Id): boolean
}

type FieldRule<R, Value> = (value: Value, players: Knowledge, record: R) => Value

export interface TableRule<R> {
  /** What else must hold for players to get a record. One that can be revealed must also be so. */
  when?(record: R, players: Knowledge): boolean
  fields: { [Key in keyof R]?: FieldRule<R, R[Key]> }
}

/** Whether players may see a point: its map is revealed, and the fog there lifted. */
export function inSight({ maps }: Campaign, { mapId, at }: Pin): boolean {
  const map = maps.get(mapId)
  return map !== undefined && map.revealed && !isFogged(map.fog, at)
}

/** An outline that runs under the fog would chart what lies there. */
const outlineInSight = ({ mapId, shape }: Zone, { campaign }: Knowledge): boolean =>
  toPolygons(shape)
    .flat(2)
    .every((at) => inSight(campaign, { mapId, at }))

/** Only for what can hold no words of the GM's: numbers, flags, ids and choices from a list. */
const asIs = <T>(value: T): T => value
const name = (text: string, { tell }: Knowledge): string => tell.name(text)
const prose = (text: string, { tell }: Knowledge): string => tell.prose(text)
const told = <T>(value: T, { tell }: Knowledge): T => tell.value(value)
const knownPlace = (id: Id | null, players: Knowledge): Id | null =>
  players.knows('locations', id) ? id : null

const described = { name, notes: prose, revealed: asIs }
const being = {
  ...described,
  portrait: asIs,
  // A pick may still hold a name that its entry has since lost.
  sheets: (sheets: Being['sheets'], { campaign, tell }: Knowledge) =>
    tell.value(mapValues(sheets, (sheet) => currentSheet(sheet, campaign))),
  locationId: knownPlace,
} satisfies TableRule<Being>['fields']

/** All that players ever get. A table or a field stays hidden until it is named here. */
export const ALLOW_LIST: { [T in TableName]?: TableRule<RecordOf<T>> } = {
  settings: {
    fields: {
      name,
      systems: asIs,
      clock: asIs,
      calendar: told,
      house: (_, { campaign, tell }) => tell.value(openHouseTables(campaign), false),
    },
  },
  maps: {
    fields: {
      name,
      revealed: asIs,
      width: asIs,
      height: asIs,
      origin: asIs,
      // An image, a seed and a list of regions each give away the whole map.
      background: (background, { tell }, { fog }) => (isClear(fog) ? tell.value(background, false) : null),
      fog: asIs,
      realm: asIs,
      scale: asIs,
      locationId: knownPlace,
    },
  },
  locations: {
    fields: {
      ...described,
      icon: asIs,
      face: asIs,
      pin: (pin, { campaign }) => (pin && inSight(campaign, pin) ? pin : null),
      parentId: knownPlace,
    },
  },
  zones: {
    when: outlineInSight,
    fields: { ...described, mapId: asIs, shape: asIs, face: asIs, terrain: asIs },
  },
  crossings: {
    when: ({ fromId, toId }, players) => [fromId, toId].every((id) => players.knows('locations', id)),
    fields: { name: told, revealed: asIs, fromId: asIs, toId: asIs, oneWay: asIs },
  },
  spirits: { fields: { ...being, kind: told, looks: prose } },
  mortals: { fields: { ...being, role: asIs } },
  notes: { fields: described },
  homebrew: {
    when: ({ id }, players) => players.uses(id),
    fields: {
      name,
      catalogue: asIs,
      basedOn: told,
      description: told,
      fields: (_, players, entry) =>
        players.tell.value(openFields(players.campaign, entry, (id) => players.uses(id))),
    },
  },
}
