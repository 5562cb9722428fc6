import { useLocalStorage } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { nearestPin, type Campaign } from '@shared/campaign'
import type { ExportSettings } from './job'
import type { ExportPreset } from './request'

type Remembered = Pick<ExportSettings, 'formatId' | 'layout' | 'paper'>

/** The dialog's choices. The format and paper are remembered on this computer; the edition never is. */
export function useChoices(campaign: Campaign, preset: ExportPreset): Ref<ExportSettings> {
  const remembered = useLocalStorage<Remembered>('veilkeeper.export', {
    formatId: 'pdf',
    layout: 'bestiary',
    paper: 'a4',
  })
  const locationId = campaign.locations.get(preset.locationId)?.id ?? null
  const [firstMap] = campaign.maps.keys()
  const choices = ref<ExportSettings>({
    ...remembered.value,
    subject: preset.subject ?? 'statblocks',
    edition: 'gm',
    scope: preset.spiritIds?.length ? 'chosen' : locationId ? 'location' : 'all',
    locationId,
    mapId: campaign.maps.get(preset.mapId)?.id ?? nearestPin(campaign, locationId)?.mapId ?? firstMap ?? null,
    time: preset.time ?? campaign.settings.clock,
    systemId: null,
  })
  watch(choices.value, ({ formatId, layout, paper }) => (remembered.value = { formatId, layout, paper }))
  return choices
}
