import { isEqual, sumBy } from 'es-toolkit'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useCampaign } from '@renderer/storage'
import { metresBetween, moveParty } from '@shared/atlas'
import type { Id, Pin } from '@shared/campaign'

/** The party's marker, and the way it has come since the clock last caught up with it. */
export const useParty = defineStore('atlas-party', () => {
  const store = useCampaign()
  const legs = shallowRef<{ to: Pin; metres: number }[]>([])
  const party = computed(() => store.campaign.settings.scene.party)

  /** The legs that led to where the party stands, so undoing a move takes its distance back too. */
  const travelled = computed(() =>
    legs.value.slice(0, legs.value.findLastIndex(({ to }) => isEqual(to, party.value)) + 1),
  )

  function moveTo({ mapId, at }: Pin, locationId?: Id): void {
    const to = { mapId, at }
    const map = store.campaign.maps.get(mapId)
    const metres = map ? metresBetween(map, party.value, to) : null
    legs.value = metres === null ? [] : [...travelled.value, { to, metres }]
    store.edit('Move the party', (draft) => moveParty(draft, to, locationId))
  }

  return {
    metres: computed(() => sumBy(travelled.value, ({ metres }) => metres)),
    moveTo,
    settle: () => (legs.value = []),
  }
})
