import { edited, emptyCampaign, type Being, type Campaign, type Id, type Note } from '@shared/campaign'
import { withoutSecrets } from '@shared/notes'

const revealed = <R extends { revealed: boolean }>(records: ReadonlyMap<Id, R>): R[] =>
  [...records.values()].filter((record) => record.revealed)

const told = ({ id, name, notes }: Note): Pick<Note, 'id' | 'name' | 'notes' | 'revealed'> => ({
  id,
  name,
  notes: withoutSecrets(notes),
  revealed: true,
})

/**
 * The campaign as players may know it. It is built up from what is revealed, field by field, so that
 * a field added later stays hidden until it is named here.
 */
export function playerEdition(campaign: Campaign): Campaign {
  const { name, systems, clock, calendar, base, house } = campaign.settings
  const known = (table: 'locations' | 'maps', id: Id | null): Id | null =>
    campaign[table].get(id ?? '')?.revealed ? id : null
  const met = (
    being: Being,
  ): ReturnType<typeof told> & Pick<Being, 'portrait' | 'sheets' | 'locationId'> => ({
    ...told(being),
    portrait: being.portrait,
    sheets: being.sheets,
    locationId: known('locations', being.locationId),
  })

  return edited(emptyCampaign({ name, systems, clock, calendar, base, house }), (draft) => {
    for (const { id, name, width, height, background, realm, scale, base, locationId } of revealed(
      campaign.maps,
    ))
      draft.put('maps', {
        id,
        name,
        width,
        height,
        background,
        realm,
        scale,
        base,
        locationId: known('locations', locationId),
        revealed: true,
      })
    for (const location of revealed(campaign.locations)) {
      const { icon, face, base, pin, parentId } = location
      draft.put('locations', {
        ...told(location),
        icon,
        face,
        base,
        pin: pin && known('maps', pin.mapId) ? pin : null,
        parentId: known('locations', parentId),
      })
    }
    for (const spirit of revealed(campaign.spirits))
      draft.put('spirits', { ...met(spirit), kind: spirit.kind, looks: withoutSecrets(spirit.looks) })
    for (const mortal of revealed(campaign.mortals))
      draft.put('mortals', { ...met(mortal), role: mortal.role })
    for (const note of revealed(campaign.notes)) draft.put('notes', told(note))
  })
}
