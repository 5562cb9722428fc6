import { ref, watch, type Ref } from 'vue'
import { z } from 'zod'
import { usePreference } from '@renderer/core/storage'
import { nearestPin, type Campaign } from '@shared/campaign'
import { LAYOUTS, PAPERS } from '@shared/exchange/export'
import { latestRecapped } from '@shared/story/sessions'
import type { ExportSettings } from './job'
import type { ExportPreset } from './request'

const rememberedSchema = z.object({ formatId: z.string(), layout: z.enum(LAYOUTS), paper: z.enum(PAPERS) })

/** The dialog's choices. The format and paper are remembered on this computer; the edition never is. */
export function useChoices(campaign: Campaign, preset: ExportPreset): Ref<ExportSettings> {
  const remembered = usePreference('export', rememberedSchema, {
    formatId: 'pdf',
    layout: 'bestiary',
    paper: 'a4',
  })
  const locationId = campaign.locations.get(preset.locationId)?.id ?? null
  const [firstMap] = campaign.maps.keys()
  const choices = ref<ExportSettings>({
    ...remembered.value,
    ...(preset.layout && { formatId: 'pdf', layout: preset.layout }),
    subject: preset.subject ?? 'statblocks',
    edition: 'gm',
    table: preset.table ?? 'spirits',
    scope: preset.beingIds?.length ? 'chosen' : locationId ? 'location' : 'all',
    locationId,
    mapId: campaign.maps.get(preset.mapId)?.id ?? nearestPin(campaign, locationId)?.mapId ?? firstMap ?? null,
    sessionId: preset.sessionId ?? latestRecapped(campaign)?.id ?? null,
    time: preset.time ?? campaign.settings.clock,
    systemId: null,
  })
  watch(choices.value, ({ formatId, layout, paper }) => (remembered.value = { formatId, layout, paper }))
  return choices
}
