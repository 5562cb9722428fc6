import { useEventListener } from '@vueuse/core'

/**
 * A double click does one thing: its later clicks are dropped. Arrows and dice, marked `data-repeat`, count
 * every click, unless the first put another control under the pointer.
 */
export function useSingleClicks(): void {
  let first: WeakRef<Element> | undefined
  useEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, a, [role=menuitem]')
      if (event.detail <= 1) first = control ? new WeakRef(control) : undefined
      else if (control && (control !== first?.deref() || !control.matches('[data-repeat]'))) {
        event.preventDefault()
        event.stopImmediatePropagation()
      }
    },
    { capture: true },
  )
  // The first click may have put the focus in a field, such as a new record's name. The later presses leave it there.
  useEventListener('mousedown', (event) => event.detail > 1 && first && event.preventDefault(), {
    capture: true,
  })
}
