import { useLocalStorage } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { nearestPin, type Campaign } from '@shared/campaign'
import type { Choices } from './job'
import type { ExportRequest } from './request'

type Habits = Pick<Choices, 'formatId' | 'layout' | 'paper'>

/** The dialog's choices. The format and paper are remembered on this computer; the edition never is. */
export function useChoices(campaign: Campaign, request: ExportRequest): Ref<Choices> {
  const habits = useLocalStorage<Habits>('veilkeeper.export', {
    formatId: 'pdf',
    layout: 'bestiary',
    paper: 'a4',
  })
  const locationId = campaign.locations.get(request.locationId)?.id ?? null
  const [firstMap] = campaign.maps.keys()
  const choices = ref<Choices>({
    ...habits.value,
    subject: request.subject ?? 'statblocks',
    edition: 'gm',
    scope: request.spiritIds?.length ? 'chosen' : locationId ? 'location' : 'all',
    locationId,
    mapId:
      campaign.maps.get(request.mapId)?.id ?? nearestPin(campaign, locationId)?.mapId ?? firstMap ?? null,
    time: request.time ?? campaign.settings.clock,
    systemId: null,
  })
  watch(choices.value, ({ formatId, layout, paper }) => (habits.value = { formatId, layout, paper }))
  return choices
}
