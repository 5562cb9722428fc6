import { computed, watch, type WritableComputedRef } from 'vue'
import { z } from 'zod'
import { useCampaign, usePerCampaign } from '@renderer/core/storage'
import { unfinishedAction } from '@shared/archive'
import { underwaySchema, type Underway } from '@shared/campaign'
import { setUnfinished, unfinishedIn } from '@shared/play'

/** The open campaign's unfinished action. One that format 1 left in this window moves into the campaign. */
export function useUnderway(): WritableComputedRef<Underway | null> {
  const store = useCampaign()
  const underway = computed({
    get: () => unfinishedIn(store.campaign).action,
    set: (action) => store.edit('Play an action', (draft) => setUnfinished(draft, { action })),
  })

  const leftBehind = usePerCampaign('underway', z.preprocess(unfinishedAction, underwaySchema))
  watch(
    leftBehind,
    (action) => {
      if (!action) return
      underway.value ??= action
      leftBehind.value = null
    },
    { immediate: true },
  )
  return underway
}
