import { useEventListener } from '@vueuse/core'

/**
 * A double click does one thing. Its second half is dropped if the first put another control under the
 * pointer, as deleting a row does, or if it is on a main button such as New spirit. Arrows and the like
 * still count every click.
 */
export function useSingleClicks(): void {
  let previous: WeakRef<Element> | undefined
  useEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, a, [role=menuitem]')
      const repeats = control === previous?.deref() && !control?.matches('.primary')
      previous = control ? new WeakRef(control) : undefined
      if (event.detail !== 2 || !control || repeats) return
      event.preventDefault()
      event.stopImmediatePropagation()
    },
    { capture: true },
  )
}
