import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useDice } from '@renderer/dice'
import { useCampaign } from '@renderer/storage'
import { showToast } from '@renderer/ui/toasts'
import { oneOf } from '@shared/dice'
import { beginEncounter, rollEncounter, type Encounter } from '@shared/play'
import { useScene } from '../scene/scene-store'

/** The encounter on offer, until the GM brings it in, dismisses it or moves the scene. */
export const useEncounter = defineStore('encounter', () => {
  const store = useCampaign()
  const scene = useScene()
  const { random } = useDice()
  const offered = shallowRef<Encounter | null>(null)

  const dismiss = (): void => void (offered.value = null)
  watch([() => store.id, () => store.campaign.settings.scene.locationId], dismiss)

  function roll(): void {
    if (scene.systems.length === 0) return showToast({ message: 'Turn on a rule system in Rules first.' })
    const seed = `${random.int(0, 2 ** 30)}-${store.campaign.spirits.size}`
    offered.value = rollEncounter(store.campaign, oneOf(random, scene.systems), seed)
  }

  function begin(count: number): void {
    const encounter = offered.value
    if (encounter) store.edit('Begin an encounter', (draft) => beginEncounter(draft, encounter, count))
    dismiss()
  }

  return { offered, roll, begin, dismiss }
})
