import type { Json, Spirit } from '@shared/campaign'
import { rulesOf, type Rules, type RuleSystem } from '@shared/rules'
import { shownSheet, SYSTEMS, type SystemSheet } from '@shared/systems'
import { squash, type Codec } from '../columns/codecs'
import { fieldValues, namesOf, tabulate, type Column, type Written } from '../columns/column'
import { ROSTER_COLUMNS, ROSTER_LEAD, ROSTER_TAIL, typeOf } from '../columns/roster'
import { headerOf, sheetColumns, type SheetColumns } from '../columns/sheet'
import { writeCsv, type Cell } from '../csv'
import type { StatblockFormat, StatblockRequest } from './format'

/** Stats are spelled by their own system's codec, before they reach the table. */
const spelled: Codec = { read: (text) => text, write: (value) => value as Cell }

const FIXED_STATS = ['pow', 'int', 'ins', 'cha', 'hd', 'rank', 'powers']

function statValues({ system, sheet }: SystemSheet, columns: SheetColumns, rules: Rules): Written['values'] {
  const fields = system.spirit.schema.parse(sheet.fields)
  const stats = system.spirit.stats(sheet, rules)
  const inputs = columns.inputs.map(({ key, codec }): [string, Json | undefined] => {
    const value = fields[key]
    return [headerOf(key), value == null || value === false ? null : codec.write(value)]
  })
  const derived = columns.derived.map(({ key }): [string, Json | undefined] => [headerOf(key), stats[key]])
  return Object.fromEntries([...derived, ...inputs])
}

function writeRoster({ campaign, spirits, system }: StatblockRequest): string {
  const rules = rulesOf(campaign)
  const used = new Map<RuleSystem, SheetColumns>()

  function written(spirit: Spirit): Written {
    const shown = shownSheet(campaign, spirit, system)
    if (shown && !used.has(shown.system)) used.set(shown.system, sheetColumns(shown.system.spirit, rules))
    const columns = shown && used.get(shown.system)
    const others = Object.entries(spirit.sheets).filter(([id]) => !system && id !== shown?.system.id)
    const values = {
      ...(columns && statValues(shown, columns, rules)),
      ...fieldValues(ROSTER_COLUMNS, spirit),
      system: shown?.system.id,
      type: typeOf(spirit, shown, rules),
      location: campaign.locations.get(spirit.locationId ?? '')?.name,
      overrides: shown?.sheet.overrides,
      converted_from: shown?.sheet.convertedFrom,
      other_sheets: others.length > 0 ? Object.fromEntries(others) : null,
      id: spirit.id,
      location_id: spirit.locationId,
    }
    return { values, custom: spirit.custom }
  }

  const records = spirits.map(written)
  const all = SYSTEMS.flatMap((each) => used.get(each) ?? [])
  const statColumns = [...all.flatMap(({ inputs }) => inputs), ...all.flatMap(({ derived }) => derived)]
  const stats = [...new Set([...FIXED_STATS, ...statColumns.map(({ key }) => key)])].map((key): Column => ({
    key: headerOf(key),
    codec: spelled,
    usually: FIXED_STATS.includes(key) ? undefined : '',
  }))
  const reserved = [...statColumns.flatMap(namesOf), ...FIXED_STATS.map(squash)]
  return writeCsv(tabulate([...ROSTER_LEAD, ...stats, ...ROSTER_TAIL], records, reserved))
}

export const csvFormat: StatblockFormat = { id: 'csv', label: 'CSV', extension: 'csv', write: writeRoster }
