import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { isTyping } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { currentGesture } from '@renderer/core/ui/gesture'
import type { Campaign } from '@shared/campaign'

const CROWDED_FROM = 2000
const PAUSE_MS = 300

/**
 * The campaign for whatever goes through all of it: the map, the tree, who is here. When it is
 * crowded, it waits for a pause in typing, so that no keystroke has to.
 */
export function useSettledCampaign(): { settled: Readonly<Ref<Campaign>>; crowded: Readonly<Ref<boolean>> } {
  const store = useCampaign()
  const settled = shallowRef(store.campaign)
  const crowded = computed(() => store.campaign.locations.size + store.campaign.zones.size >= CROWDED_FROM)
  const settle = (): void => void (settled.value = store.campaign)
  const { start } = useTimeoutFn(settle, PAUSE_MS, { immediate: false })
  watch(
    () => store.campaign,
    () => (crowded.value && currentGesture() && isTyping(document.activeElement) ? start() : settle()),
    { flush: 'sync' },
  )
  return { settled, crowded }
}
