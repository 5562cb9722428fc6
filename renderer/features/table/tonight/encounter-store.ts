import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useDice } from '@renderer/features/dice'
import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import type { EncounterRoll } from '@shared/campaign'
import { oneOf } from '@shared/base/dice'
import { beginEncounter, encounterOf, rollEncounter, setUnfinished, unfinishedIn } from '@shared/play'
import { useScene } from '../scene/scene-store'

/** The encounter on offer, until the GM brings it in, dismisses it or moves the scene. */
export const useEncounter = defineStore('encounter', () => {
  const store = useCampaign()
  const scene = useScene()
  const { random } = useDice()
  const offered = computed(() => {
    const { encounter } = unfinishedIn(store.campaign)
    return encounter && encounterOf(store.campaign, encounter)
  })

  const keep = (encounter: EncounterRoll | null): void =>
    store.edit('Offer an encounter', (draft) => setUnfinished(draft, { encounter }))

  function roll(): void {
    if (scene.systems.length === 0) return showToast({ message: 'Turn on a rule system in Rules first.' })
    const seed = `${random.int(0, 2 ** 30)}-${store.campaign.spirits.size}`
    keep(rollEncounter(store.campaign, oneOf(random, scene.systems), seed))
  }

  function begin(count: number): void {
    const encounter = offered.value
    if (!encounter) return
    store.edit('Begin an encounter', (draft) => {
      beginEncounter(draft, encounter, count)
      setUnfinished(draft, { encounter: null })
    })
  }

  return { offered, roll, begin, dismiss: () => keep(null) }
})
