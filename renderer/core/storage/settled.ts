import { useTimeoutFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import { isTyping } from '@renderer/core/ui/focus'
import { currentGesture } from '@renderer/core/ui/gesture'
import type { Campaign } from '@shared/campaign'
import { useCampaign } from './campaign-store'

const PAUSE_MS = 300

/** The campaign for work that goes through all of it. While that `isSlow`, it waits for a pause in typing. */
export function useSettledCampaign(isSlow: () => boolean): Readonly<Ref<Campaign>> {
  const store = useCampaign()
  const settled = shallowRef(store.campaign)
  const settle = (): void => void (settled.value = store.campaign)
  const { start } = useTimeoutFn(settle, PAUSE_MS, { immediate: false })
  watch(
    () => store.campaign,
    () => (isSlow() && currentGesture() && isTyping(document.activeElement) ? start() : settle()),
    { flush: 'sync' },
  )
  return settled
}
