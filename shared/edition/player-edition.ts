import { cloneDeepWith } from 'es-toolkit'
import {
  edited,
  emptyCampaign,
  type Being,
  type Campaign,
  type Id,
  type Note,
  type Pin,
  type Zone,
} from '@shared/campaign'
import { isClear, isFogged } from '@shared/fog'
import { toPolygons } from '@shared/geometry'
import {
  namesAmong,
  namesOf,
  SECRET_MARK,
  targetsOf,
  toldText,
  WITHHELD,
  withoutSecrets,
} from '@shared/notes'
import { openHomebrew, openHouseTables } from './open-rules'

const revealed = <R extends { revealed: boolean }>(records: ReadonlyMap<Id, R>): R[] =>
  [...records.values()].filter((record) => record.revealed)

type Told = Pick<Note, 'id' | 'name' | 'notes' | 'revealed'>

/** Whether players may see a point: its map is revealed, and the fog there lifted. */
export function inSight({ maps }: Campaign, { mapId, at }: Pin): boolean {
  const map = maps.get(mapId)
  return map !== undefined && map.revealed && !isFogged(map.fog, at)
}

/** An outline that runs under the fog would chart what lies there. */
const outlineInSight = (campaign: Campaign, { mapId, shape }: Zone): boolean =>
  toPolygons(shape)
    .flat(2)
    .every((at) => inSight(campaign, { mapId, at }))

/** A sheet's texts can have secret parts too. One that is all secret must not be left blank, as a name cannot be. */
const openSheets = ({ sheets }: Being): Being['sheets'] =>
  cloneDeepWith(sheets, (value: unknown) =>
    typeof value === 'string' && value.includes(SECRET_MARK) ? withoutSecrets(value) || WITHHELD : undefined,
  )

/** Makes a text fit for players: no secret parts, and no link that names what they do not know. */
export function teller(campaign: Campaign): (text: string) => string {
  const known = namesAmong(
    targetsOf(campaign).filter(({ table, id }) => {
      const onMap = table !== 'zones' || campaign.maps.get(campaign.zones.get(id)?.mapId ?? '')?.revealed
      return onMap && campaign[table].get(id)?.revealed
    }),
  )
  return (text) => toldText(text, namesOf(campaign), known)
}

/**
 * The campaign as players may know it, with no Veil figures. It is built up from what is revealed,
 * field by field, so that a field added later stays hidden until it is named here.
 */
export function playerEdition(campaign: Campaign): Campaign {
  const { name, systems, clock, calendar } = campaign.settings
  const house = openHouseTables(campaign)
  const [spirits, mortals] = [revealed(campaign.spirits), revealed(campaign.mortals)]
  const known = (table: 'locations' | 'maps', id: Id | null): Id | null =>
    campaign[table].get(id ?? '')?.revealed ? id : null
  const tell = teller(campaign)
  const told = ({ id, name, notes }: Note): Told => ({ id, name, notes: tell(notes), revealed: true })
  const met = (being: Being): Told & Pick<Being, 'portrait' | 'sheets' | 'locationId'> => ({
    ...told(being),
    portrait: being.portrait,
    sheets: openSheets(being),
    locationId: known('locations', being.locationId),
  })

  return edited(emptyCampaign({ name, systems, clock, calendar, house }), (draft) => {
    for (const map of revealed(campaign.maps)) {
      const { id, name, width, height, origin, background, fog, realm, scale, locationId } = map
      draft.put('maps', {
        id,
        name,
        width,
        height,
        origin,
        // An image, a seed and a list of regions each give away the whole map.
        background: isClear(fog) ? background : null,
        fog,
        realm,
        scale,
        locationId: known('locations', locationId),
        revealed: true,
      })
    }
    for (const location of revealed(campaign.locations)) {
      const { icon, face, pin, parentId } = location
      draft.put('locations', {
        ...told(location),
        icon,
        face,
        pin: pin && inSight(campaign, pin) ? pin : null,
        parentId: known('locations', parentId),
      })
    }
    for (const zone of revealed(campaign.zones)) {
      const { mapId, shape, face, terrain } = zone
      if (outlineInSight(campaign, zone)) draft.put('zones', { ...told(zone), mapId, shape, face, terrain })
    }
    for (const spirit of spirits)
      draft.put('spirits', { ...met(spirit), kind: spirit.kind, looks: tell(spirit.looks) })
    for (const mortal of mortals) draft.put('mortals', { ...met(mortal), role: mortal.role })
    for (const note of revealed(campaign.notes)) draft.put('notes', told(note))
    for (const entry of openHomebrew(campaign, [...spirits, ...mortals]))
      draft.put('homebrew', { ...entry, description: tell(entry.description) })
  })
}
