import { mapValues, pick, pickBy } from 'es-toolkit'
import { detailsOf, type Spirit } from '@shared/campaign'
import { nameOf, pickSchema, rulesOf, withCurrentNames } from '@shared/rules'
import { shownSheet } from '@shared/systems'
import { typeOf } from '../../columns/roster'
import { systemInFiles } from '../../columns/system'
import type { ExportRequest } from '../format'
import { statblockExporter } from './subject'

export const writeJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

const powersSchema = pickSchema.omit({ entryId: true }).array().default([])

function entryOf({ campaign, system }: ExportRequest, spirit: Spirit): object {
  const rules = rulesOf(campaign)
  const shown = shownSheet(campaign, spirit, system)
  const fields = shown?.system.spirit.schema.parse(withCurrentNames(shown.sheet.fields, rules)) ?? {}
  const innate = shown?.system.spirit.innatePowers?.(shown.sheet, rules) ?? []
  const convertedFrom = shown?.sheet.convertedFrom
  const { name, tags, custom } = spirit
  const details = (forPlayers: boolean): (keyof Spirit)[] =>
    detailsOf('spirits', spirit, forPlayers).map(({ key }) => key as keyof Spirit)
  const written = pick(spirit, ['attitude', ...details(true), 'notes', ...details(false), 'secrets'])
  return {
    name,
    system: shown ? systemInFiles(rules, shown.system.id) : null,
    type: typeOf(spirit, shown, rules) || null,
    location: campaign.locations.get(spirit.locationId)?.name ?? null,
    stats: shown?.system.spirit.stats(shown.sheet, rules) ?? {},
    powers: powersSchema.parse(fields.powers),
    alwaysHas: innate.map((power) => power.name),
    fields: mapValues(fields, (value) => (typeof value === 'string' ? nameOf(value, rules) : value)),
    overrides: shown?.sheet.overrides ?? {},
    convertedFrom: convertedFrom ? systemInFiles(rules, convertedFrom) : null,
    tags,
    ...(spirit.ended && { destroyed: true }),
    ...pickBy(written, (value) => value !== ''),
    custom,
  }
}

export const jsonExporter = statblockExporter({
  id: 'json',
  label: 'JSON',
  extension: 'json',
  write: (request) => writeJson(request.spirits.map((spirit) => entryOf(request, spirit))),
})
