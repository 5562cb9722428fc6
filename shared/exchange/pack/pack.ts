import { mapValues } from 'es-toolkit'
import {
  emptyCampaign,
  fromDocument,
  UNPLAYED,
  withoutDangling,
  type AnyRecord,
  type Being,
  type BeingTable,
  type Campaign,
  type Id,
  type Picture,
  type TableName,
} from '@shared/campaign'
import { currentSheet, rulesOf, withCurrentNames } from '@shared/rules'
import { shownHomebrew } from '@shared/systems'
import { addressOf, namesAmong, targetsOf } from '@shared/world/prose'
import { houseTablesOf } from './house'
import { withTextsMoved, type Destination } from './texts'
import { BEING_TABLES, usesOf, withHomebrewReplaced, type Packed } from './uses'

export const PACK_EXTENSION = 'veilpack'

/** The ids of what the GM has chosen to pack. */
export type PackChoice = Partial<Record<BeingTable | 'systems', Id[]>>

export const everythingIn = ({ spirits, mortals, systems }: Campaign): PackChoice => ({
  spirits: [...spirits.keys()],
  mortals: [...mortals.keys()],
  systems: [...systems.keys()],
})

/** A being apart from its campaign: unplayed, hidden, and referring to no other record. */
export function onItsOwn(campaign: Campaign, table: BeingTable, being: Being): Being {
  const sheets = mapValues(being.sheets, (sheet) => currentSheet(sheet, campaign))
  return withoutDangling(table, { ...being, ...UNPLAYED, revealed: false, sheets }, () => false) as Being
}

/** A pack is a campaign with only what was chosen, and the pictures and rules without which that would differ. */
export function packOf(campaign: Campaign, choice: PackChoice): Campaign {
  const found = <R>(records: ReadonlyMap<Id, R>, ids: Iterable<Id> = []): R[] =>
    [...new Set(ids)].flatMap((id) => records.get(id) ?? [])
  const [spirits = [], mortals = []] = BEING_TABLES.map((table) =>
    found<Being>(campaign[table], choice[table]).map((being) => onItsOwn(campaign, table, being)),
  )
  const beings = [...spirits, ...mortals]
  const house = houseTablesOf(campaign, beings)
  const needed: Packed[] = [
    ...found(campaign.systems, choice.systems),
    ...shownHomebrew(beings, rulesOf(campaign)),
  ]
  withHomebrewReplaced(campaign, house, (_, id) => (needed.push(...found(campaign.homebrew, [id])), id))
  const used = usesOf(campaign, [...beings, ...needed])
  for (const record of needed) used['catalogue' in record ? 'homebrew' : 'systems'].add(record.id)

  const chosen = { spirits, mortals }
  const targets = BEING_TABLES.flatMap((table) => chosen[table].flatMap((being) => targetsOf(table, being)))
  const addresses = new Set(targets.map(addressOf))
  const pictures = new Set<Picture>()
  const pack: Destination = {
    names: namesAmong(targets),
    targetFor: (target) => (addresses.has(addressOf(target)) ? target : undefined),
    nameFor: (picture) => (pictures.add(picture), picture.name),
  }
  const tables: Partial<Record<TableName, AnyRecord[]>> = {
    ...chosen,
    settings: [emptyCampaign({ name: 'Pack', house }).settings],
    systems: found(campaign.systems, used.systems),
    homebrew: found(campaign.homebrew, used.homebrew).map((entry) => ({
      ...entry,
      fields: withCurrentNames(entry.fields, campaign),
    })),
  }
  const moved = mapValues(tables, (records = [], table) =>
    records.map((record) => withTextsMoved(campaign, table, record, pack)),
  )
  return fromDocument({ ...moved, pictures: [...pictures] })
}
