import { useCampaign } from '@renderer/core/storage'
import { moveParty } from '@shared/world/maps'
import type { Id, Pin } from '@shared/campaign'

export function useParty(): { moveTo(pin: Pin, locationId?: Id): void } {
  const store = useCampaign()
  return {
    moveTo: (pin, locationId) => store.edit('Move the party', (draft) => moveParty(draft, pin, locationId)),
  }
}
