import {
  describeRecord,
  parseOrExplain,
  recordsOf,
  type AnyRecord,
  type Being,
  type Bond,
  type Campaign,
  type Diff,
  type Draft,
  type Homebrew,
  type IsValidated,
  type JsonFields,
  type Settings,
  type TableName,
} from '@shared/campaign'
import { readDice } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { DEFAULT_RULES } from '@shared/rules'
import { sheetsOf } from './convert'
import { HOUSE_TABLES } from './house-tables'
import { BOND_KINDS, findCatalogue, findSystem, type SystemSource } from './registry'

function checkSheets(table: 'spirits' | 'mortals', being: Being, source: SystemSource): void {
  for (const { system, sheet } of sheetsOf(being, source)) {
    const sheetRules = table === 'spirits' ? system.spirit : system.mortal
    const subject = (): string => `In the ${system.name} sheet of the ${describeRecord(table, being)}`
    // A system that is made from a definition reads any JSON as its field's type, and refuses none.
    if (!system.definition) parseOrExplain(sheetRules.schema, sheet.fields, subject)
    if (Object.keys(sheet.overrides).length === 0) continue
    for (const { type, overridden, value } of sheetRules.derive(sheet, DEFAULT_RULES))
      if (overridden && type === 'dice') readDice(String(value))
  }
}

function checkHomebrew(entry: Homebrew, source: SystemSource): void {
  const schema = findCatalogue(source, entry.catalogue)?.schema
  if (schema) parseOrExplain(schema, entry.fields, () => `In the ${describeRecord('homebrew', entry)}`)
}

function checkHouseTables({ house }: Settings): void {
  for (const { id, title, schema } of HOUSE_TABLES)
    if (house[id]) parseOrExplain(schema, house[id], () => `In the house table “${title}”`)
}

function checkState(
  owner: 'spirits' | 'mortals' | 'scene',
  states: Record<string, JsonFields>,
  name: () => string,
  source: SystemSource,
): void {
  for (const [id, state] of Object.entries(states)) {
    const system = findSystem(source, id)
    const schema = system?.playState?.[owner]
    if (schema) parseOrExplain(schema, state, () => `In what ${system.name} tracks for the ${name()}`)
  }
}

function checkBond({ system: id, kind, state }: Bond, source: SystemSource): void {
  const system = findSystem(source, id)
  if ((system || id === null) && !Object.hasOwn(BOND_KINDS, kind))
    throw new InputError(`A bond’s kind must be one of ${Object.keys(BOND_KINDS).join(', ')}.`)
  const schema = system?.playState?.bonds?.[kind]
  if (schema) parseOrExplain(schema, state, () => `In a ${system.name} ${kind}`)
}

/**
 * Throws an InputError if a record holds what its rule system could not read. Data of a system that is
 * deleted, or that this version does not know, passes: nothing reads it, and it is kept. Sheets that it
 * shares with a valid record, as it was `before`, are not read again.
 */
export function checkRules(
  table: TableName,
  record: AnyRecord,
  source: SystemSource,
  before?: AnyRecord | null,
): void {
  if (table === 'spirits' || table === 'mortals') {
    const being = record as Being
    if (being.sheets !== (before as Being | null)?.sheets) checkSheets(table, being, source)
    checkState(table, being.state, () => describeRecord(table, record), source)
  }
  if (table === 'bonds') checkBond(record as Bond, source)
  if (table === 'homebrew') checkHomebrew(record as Homebrew, source)
  if (table === 'settings') {
    checkHouseTables(record as Settings)
    checkState('scene', (record as Settings).scene.state, () => 'scene', source)
  }
}

export function checkCampaignRules(campaign: Campaign, isValidated?: IsValidated): void {
  for (const table of ['settings', 'homebrew', 'spirits', 'mortals', 'bonds'] as const)
    for (const record of recordsOf(campaign, table))
      if (!isValidated?.(record)) checkRules(table, record, campaign)
}

/** The same for an edit. A system that it adds or restores may find data that nothing has checked. */
export function checkEdit(draft: Draft, diff: Diff): void {
  if (diff.some(({ table, before }) => table === 'systems' && !before)) checkCampaignRules(draft.campaign)
  for (const { table, before, after } of diff) if (after) checkRules(table, after, draft.original, before)
}
