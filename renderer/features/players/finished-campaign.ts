import { useEventListener } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import { isTyping } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { currentGesture } from '@renderer/core/ui/gesture'
import type { Campaign } from '@shared/campaign'

/** Enter ends a field of one line. A title is a textarea, so that it wraps, which refuses the new line. */
const endsField = ({ key, target, defaultPrevented }: KeyboardEvent): boolean =>
  key === 'Enter' &&
  (target instanceof HTMLInputElement || (target instanceof HTMLTextAreaElement && defaultPrevented))

/**
 * The campaign without what is still being typed. A half-typed text gives secrets away: `#secret` comes after
 * its words, a new `%%` turns the next secret inside out, and the `#` of `###` ends a secret section.
 */
export function useFinishedCampaign(): Readonly<Ref<Campaign>> {
  const store = useCampaign()
  const finished = shallowRef(store.campaign)
  let typedIn: Element | null = null

  function finish(): void {
    typedIn = null
    finished.value = store.campaign
  }

  watch(
    () => store.campaign,
    () => {
      if (currentGesture() && isTyping(document.activeElement)) typedIn = document.activeElement
      else finish()
    },
    { flush: 'sync' },
  )
  // A field stays the active element when it is only the window that loses the focus.
  useEventListener(['focusin', 'focusout'], () => {
    if (document.activeElement !== typedIn) finish()
  })
  useEventListener('keydown', (event) => {
    if (endsField(event)) finish()
  })
  return finished
}
