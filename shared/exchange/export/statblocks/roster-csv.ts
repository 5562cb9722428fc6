import { memoize, partition } from 'es-toolkit'
import type { BeingTable, Spirit } from '@shared/campaign'
import {
  currentSheet,
  isSpirit,
  nameOf,
  ownKind,
  rulesOf,
  sheetRulesFor,
  withCurrentNames,
  type Rules,
  type RuleSystem,
} from '@shared/rules'
import { shownSheet, statsOf, systemsOf, SYSTEMS_BY_KEY_STAT, type SystemSheet } from '@shared/systems'
import { isPinned } from '@shared/story/sessions'
import { isPlaceholder } from '../../clean-text'
import type { Codec } from '../../columns/codecs'
import { fieldValues, headerNames, tabulate, type Column, type Written } from '../../columns/column'
import { beingColumns, isPlaceWithheld, typeOf, withStats } from '../../columns/roster'
import { derivedColumns, headerOf, inputColumns, STANDARD_STATS } from '../../columns/sheet'
import { writeCsv, type Cell } from '../../csv'
import { beingsOf, tableIn, type ExportRequest } from '../format'
import { statblockExporter } from './subject'

/** Stats are spelled by their own system's codec, before they reach the table. */
const spelled: Codec = { read: (text) => text, write: (value) => value as Cell }

interface SheetColumns {
  inputs: Column[]
  derived: Column[]
}

function statValues(
  table: BeingTable,
  { system, sheet }: SystemSheet,
  columns: SheetColumns,
  rules: Rules,
): Written['values'] {
  const fields = sheetRulesFor(table, system).schema.parse(withCurrentNames(sheet.fields, rules))
  const stats = statsOf(table, { system, sheet }, rules)
  return Object.fromEntries([
    ...columns.derived.map(({ key }) => [headerOf(key), stats[key]]),
    ...columns.inputs.map(({ key, codec }) => {
      const value = fields[key]
      return [headerOf(key), value == null || value === false ? null : codec.write(value)]
    }),
  ])
}

/** A stat that was kept as a custom field, for want of a use, goes back under its own header. */
function withSpareStats({ values, custom }: Written): Written {
  const spare = [...STANDARD_STATS.keys()]
    .filter((key) => values.system !== undefined || !SYSTEMS_BY_KEY_STAT.has(key))
    .map(headerOf)
    .filter((header) => !(header in values) && !isPlaceholder(custom[header] ?? ''))
  const [stats, others] = partition(Object.entries(custom), ([name]) => spare.includes(name))
  return { values: { ...values, ...Object.fromEntries(stats) }, custom: Object.fromEntries(others) }
}

function writeRoster(request: ExportRequest): string {
  const { campaign, spirits, system } = request
  const [table, beings, rules] = [tableIn(request), beingsOf(request), rulesOf(campaign)]
  const columnsOf = memoize((each: RuleSystem): SheetColumns => ({
    inputs: inputColumns(sheetRulesFor(table, each), rules),
    derived: derivedColumns(each, rules, table),
  }))

  const sheets = beings.map((being) => shownSheet(campaign, being, system))
  /** The kind that an import would give the spirit from its type alone. */
  const impliedKind = (spirit: Spirit, shown?: SystemSheet): string =>
    shown ? ownKind(shown.system.spirit.kinds, shown.sheet, rules) : spirit.kind
  const kindsDiffer = spirits.some((spirit, index) => spirit.kind !== impliedKind(spirit, sheets[index]))

  function kindValues(spirit: Spirit, shown?: SystemSheet): Written['values'] {
    const innate = shown?.system.spirit.innatePowers?.(shown.sheet, rules).map(({ name }) => name)
    return {
      type: typeOf(spirit, shown, rules),
      kind: kindsDiffer ? nameOf(spirit.kind, rules) : null,
      always_has: innate?.length ? innate : null,
    }
  }

  const records = beings.map((being, index) => {
    const shown = sheets[index]
    const others = Object.entries(being.sheets).filter(([id]) => !system && id !== shown?.system.id)
    const values = {
      ...(shown && statValues(table, shown, columnsOf(shown.system), rules)),
      ...fieldValues(beingColumns(table, rules), being),
      ...(isSpirit(being) ? kindValues(being, shown) : { being: 'mortal' }),
      system: shown?.system.id,
      location: campaign.locations.get(being.locationId)?.name,
      tonight: isPinned(campaign, { table, id: being.id }),
      overrides: shown?.sheet.overrides,
      converted_from: shown?.sheet.convertedFrom,
      other_sheets:
        others.length > 0
          ? Object.fromEntries(others.map(([id, sheet]) => [id, currentSheet(sheet, rules)]))
          : null,
      id: being.id,
      location_id: being.locationId,
      location_hidden: isPlaceWithheld(campaign, being),
    }
    const written = { values, custom: being.custom }
    return isSpirit(being) ? withSpareStats(written) : written
  })

  const all = systemsOf(rules).flatMap((each) => columnsOf.cache.get(each) ?? [])
  const statColumns = [...all.flatMap(({ inputs }) => inputs), ...all.flatMap(({ derived }) => derived)]
  const standard = table === 'spirits' ? [...STANDARD_STATS.keys()] : []
  const stats = [...new Set([...standard, ...statColumns.map(({ key }) => key)])].map((key): Column => ({
    key: headerOf(key),
    aliases: STANDARD_STATS.get(key)?.aliases,
    codec: spelled,
    usually: standard.includes(key) ? undefined : '',
  }))
  const columns = withStats(table, rules, stats)
  return writeCsv(tabulate(columns, records, statColumns.flatMap(headerNames)))
}

export const csvExporter = statblockExporter({
  id: 'csv',
  label: 'CSV',
  extension: 'csv',
  write: writeRoster,
})
