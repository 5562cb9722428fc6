import { upperFirst } from 'es-toolkit'
import type { Campaign, Id } from '@shared/campaign'
import type { ImportedTable, PlannedRecord } from '@shared/exchange/import'
import { statblockOf } from '@shared/systems'
import { signed } from '@shared/text'
import { readLocation } from '@shared/veil'

type Facts = (campaign: Campaign, id: Id) => (string | false | null | undefined)[]

const placeName = ({ locations }: Campaign, id: Id | null = null): string | undefined =>
  locations.get(id ?? '')?.name

const FACTS: Record<ImportedTable, Facts> = {
  spirits(campaign, id) {
    const spirit = campaign.spirits.get(id)
    if (!spirit) return []
    const { system, characteristics } = statblockOf(campaign, spirit)
    const figures = characteristics.map(({ label, value }) => `${label} ${value}`).join(' ')
    return [system ?? 'No sheet', upperFirst(spirit.kind), placeName(campaign, spirit.locationId), figures]
  },
  locations(campaign, id) {
    const location = campaign.locations.get(id)
    if (!location) return []
    const parent = placeName(campaign, location.parentId)
    const activity = typeof location.base === 'string' && location.base
    return ['Location', `DC ${readLocation(campaign, id).value} now`, activity, parent && `in ${parent}`]
  },
  zones(campaign, id) {
    const { base = null, shift = 0 } = campaign.zones.get(id) ?? {}
    return ['Zone', typeof base === 'number' ? `DC ${base}` : base, shift !== 0 && signed(shift)]
  },
  maps: () => ['Map'],
  mortals: () => ['Mortal'],
  notes: (campaign, id) => ['Note', campaign.notes.get(id)?.tags.join(', ')],
}

/** One line that shows how a record was understood. `campaign` is as it would be after the import. */
export const describeImported = (campaign: Campaign, { table, id, formerName }: PlannedRecord): string =>
  upperFirst(
    [formerName && `replaces “${formerName}”`, ...FACTS[table](campaign, id)].filter(Boolean).join(' · '),
  )
