import { useEventListener } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { isAside, isDetour, isTyping } from '@renderer/core/ui/focus'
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
  useEventListener('focusout', (event) => {
    if (event.target === typedIn && !isDetour(event)) finish()
  })
  useEventListener('focusin', ({ target }) => {
    if (target !== typedIn && !isAside(target, typedIn)) finish()
  })
  useEventListener('keydown', (event) => {
    if (event.target === typedIn && endsField(event)) finish()
  })
  return finished
}
