import { mapValues, pick, pickBy } from 'es-toolkit'
import { z } from 'zod'
import { detailsOf, type Being, type JsonFields } from '@shared/campaign'
import {
  endOf,
  isSpirit,
  nameOf,
  pickSchema,
  rulesOf,
  sheetRulesFor,
  tableOf,
  withCurrentNames,
  type Rules,
} from '@shared/rules'
import { shownSheet, statsOf, type SystemSheet } from '@shared/systems'
import { isPlaceWithheld, typeOf } from '../../columns/roster'
import { systemInFiles } from '../../columns/system'
import { beingsOf, type ExportRequest } from '../format'
import { statblockExporter } from './subject'

export const writeJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

/** In a GM's own system, a field called Powers need not be a list. */
const powersSchema = pickSchema.omit({ entryId: true }).array().catch([])

/** A sheet's inputs, without what it keeps of fields that the GM has removed or made into figures. */
function fieldsOf(being: Being, shown: SystemSheet | undefined, rules: Rules): JsonFields {
  if (!shown) return {}
  const { schema } = sheetRulesFor(tableOf(being), shown.system)
  const fields = schema.parse(withCurrentNames(shown.sheet.fields, rules))
  return schema instanceof z.ZodObject ? pick(fields, Object.keys(schema.shape)) : fields
}

/** The part of an entry in which a spirit's and a mortal's differ. */
function figuresOf(
  being: Being,
  shown: SystemSheet | undefined,
  location: string | null,
  rules: Rules,
): object {
  const stats = shown ? statsOf(tableOf(being), shown, rules) : {}
  if (!isSpirit(being)) return { being: 'mortal', role: being.role, location, stats }
  const innate = shown?.system.spirit.innatePowers?.(shown.sheet, rules) ?? []
  return {
    type: typeOf(being, shown, rules) || null,
    location,
    stats,
    powers: powersSchema.parse(fieldsOf(being, shown, rules).powers),
    alwaysHas: innate.map((power) => power.name),
  }
}

function entryOf({ campaign, system }: ExportRequest, being: Being): object {
  const rules = rulesOf(campaign)
  const shown = shownSheet(campaign, being, system)
  const convertedFrom = shown?.sheet.convertedFrom
  const { name, tags, revealed, custom } = being
  const details = (forPlayers: boolean): string[] =>
    detailsOf(tableOf(being), being, forPlayers).map(({ key }) => key)
  const written = pick(being, [
    'attitude',
    ...details(true),
    'notes',
    ...details(false),
    'secrets',
  ] as (keyof Being)[])
  return {
    name,
    system: shown ? systemInFiles(rules, shown.system.id) : null,
    ...figuresOf(being, shown, campaign.locations.get(being.locationId)?.name ?? null, rules),
    fields: mapValues(fieldsOf(being, shown, rules), (value) =>
      typeof value === 'string' ? nameOf(value, rules) : value,
    ),
    overrides: shown?.sheet.overrides ?? {},
    convertedFrom: convertedFrom ? systemInFiles(rules, convertedFrom) : null,
    tags,
    revealed,
    ...(isPlaceWithheld(campaign, being) && { locationHidden: true }),
    ...(being.ended && { [endOf(being)]: true }),
    ...(isSpirit(being) && being.sigil && { sigilSeed: being.sigil }),
    ...pickBy(written, (value) => value !== ''),
    custom,
  }
}

export const jsonExporter = statblockExporter({
  id: 'json',
  label: 'JSON',
  extension: 'json',
  write: (request) => writeJson(beingsOf(request).map((being) => entryOf(request, being))),
})
