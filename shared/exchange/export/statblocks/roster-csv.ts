import { memoize, partition } from 'es-toolkit'
import type { Spirit } from '@shared/campaign'
import {
  currentSheet,
  nameOf,
  ownKind,
  rulesOf,
  withCurrentNames,
  type Rules,
  type RuleSystem,
} from '@shared/rules'
import { shownSheet, systemsOf, SYSTEMS_BY_KEY_STAT, type SystemSheet } from '@shared/systems'
import { isPinned } from '@shared/story/sessions'
import { isPlaceholder } from '../../clean-text'
import type { Codec } from '../../columns/codecs'
import { fieldValues, headerNames, tabulate, type Column, type Written } from '../../columns/column'
import { rosterColumns, typeOf, withStats } from '../../columns/roster'
import { derivedColumns, headerOf, inputColumns, STANDARD_STATS } from '../../columns/sheet'
import { writeCsv, type Cell } from '../../csv'
import type { ExportRequest } from '../format'
import { statblockExporter } from './subject'

/** Stats are spelled by their own system's codec, before they reach the table. */
const spelled: Codec = { read: (text) => text, write: (value) => value as Cell }

interface SheetColumns {
  inputs: Column[]
  derived: Column[]
}

function statValues({ system, sheet }: SystemSheet, columns: SheetColumns, rules: Rules): Written['values'] {
  const fields = system.spirit.schema.parse(withCurrentNames(sheet.fields, rules))
  const stats = system.spirit.stats(sheet, rules)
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

function writeRoster({ campaign, spirits, system }: ExportRequest): string {
  const rules = rulesOf(campaign)
  const columnsOf = memoize((each: RuleSystem): SheetColumns => ({
    inputs: inputColumns(each.spirit, rules),
    derived: derivedColumns(each, rules),
  }))

  const sheets = spirits.map((spirit) => shownSheet(campaign, spirit, system))
  /** The kind that an import would give the spirit from its type alone. */
  const impliedKind = (spirit: Spirit, shown?: SystemSheet): string =>
    shown ? ownKind(shown.system.spirit.kinds, shown.sheet, rules) : spirit.kind
  const kindsDiffer = spirits.some((spirit, index) => spirit.kind !== impliedKind(spirit, sheets[index]))

  const records = spirits.map((spirit, index) => {
    const shown = sheets[index]
    const others = Object.entries(spirit.sheets).filter(([id]) => !system && id !== shown?.system.id)
    const innate = shown?.system.spirit.innatePowers?.(shown.sheet, rules).map(({ name }) => name)
    const values = {
      ...(shown && statValues(shown, columnsOf(shown.system), rules)),
      ...fieldValues(rosterColumns(rules), spirit),
      system: shown?.system.id,
      type: typeOf(spirit, shown, rules),
      kind: kindsDiffer ? nameOf(spirit.kind, rules) : null,
      location: campaign.locations.get(spirit.locationId)?.name,
      tonight: isPinned(campaign, { table: 'spirits', id: spirit.id }),
      always_has: innate?.length ? innate : null,
      overrides: shown?.sheet.overrides,
      converted_from: shown?.sheet.convertedFrom,
      other_sheets:
        others.length > 0
          ? Object.fromEntries(others.map(([id, sheet]) => [id, currentSheet(sheet, rules)]))
          : null,
      id: spirit.id,
      location_id: spirit.locationId,
    }
    return withSpareStats({ values, custom: spirit.custom })
  })

  const all = systemsOf(rules).flatMap((each) => columnsOf.cache.get(each) ?? [])
  const statColumns = [...all.flatMap(({ inputs }) => inputs), ...all.flatMap(({ derived }) => derived)]
  const stats = [...new Set([...STANDARD_STATS.keys(), ...statColumns.map(({ key }) => key)])].map(
    (key): Column => ({
      key: headerOf(key),
      aliases: STANDARD_STATS.get(key)?.aliases,
      codec: spelled,
      usually: STANDARD_STATS.has(key) ? undefined : '',
    }),
  )
  return writeCsv(tabulate(withStats(rules, stats), records, statColumns.flatMap(headerNames)))
}

export const csvExporter = statblockExporter({
  id: 'csv',
  label: 'CSV',
  extension: 'csv',
  write: writeRoster,
})
