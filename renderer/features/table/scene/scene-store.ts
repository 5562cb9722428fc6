import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import { z } from 'zod'
import { useSystems } from '@renderer/features/rules'
import { useCampaign, usePerCampaign } from '@renderer/core/storage'
import type { Being, Id, Spirit } from '@shared/campaign'
import { addCopies, fittingSystem, sendOut, setPresent, setScenePlace } from '@shared/play'

export const ALL_SYSTEMS = '*'

/** Which rules the Table shows, and the edits that set a scene. */
export const useScene = defineStore('scene', () => {
  const store = useCampaign()
  const inUse = useSystems()
  const remembered = usePerCampaign('table-rules', z.string())
  /** The card that a shortcut goes to, when several have the same action. */
  const chosenId = ref<Id | null>(null)
  /** The cards that show their folded figures. */
  const unfoldedIds = reactive(new Set<Id>())

  const shownId = computed({
    get() {
      const ids = inUse.value.map(({ id }) => id)
      const chosen = [...ids, ALL_SYSTEMS].find((id) => id === remembered.value)
      return chosen ?? fittingSystem(store.campaign, inUse.value)?.id ?? ALL_SYSTEMS
    },
    set: (id) => (remembered.value = id),
  })
  const systems = computed(() => inUse.value.filter(({ id }) => [id, ALL_SYSTEMS].includes(shownId.value)))

  const goTo = (locationId: Id | null): void =>
    store.edit('Set the scene', (draft) => setScenePlace(draft, locationId))

  return {
    chosenId,
    unfoldedIds,
    shownId,
    systems,
    goTo,
    bringIn: (beings: Being[]) =>
      store.edit('Bring into the scene', (draft) =>
        beings.forEach((being) => setPresent(draft, being, true)),
      ),
    sendOut: (beings: Being[]) => store.edit('Send out of the scene', (draft) => sendOut(draft, beings)),
    copy: (spirit: Spirit, count: number) =>
      store.edit(`Copy ${spirit.name}`, (draft) => {
        setPresent(draft, spirit, true)
        addCopies(draft, spirit, count)
      }),
  }
})
