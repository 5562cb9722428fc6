import { useEventListener } from '@vueuse/core'

/**
 * A double click does one thing. Its later clicks are dropped if the first put another control under the
 * pointer, as deleting a row does, or if the control is marked `data-once`. Arrows and the like still
 * count every click.
 */
export function useSingleClicks(): void {
  let first: WeakRef<Element> | undefined
  useEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest('button, a, [role=menuitem]')
      if (event.detail <= 1) first = control ? new WeakRef(control) : undefined
      else if (control && (control !== first?.deref() || control.matches('[data-once]'))) {
        event.preventDefault()
        event.stopImmediatePropagation()
      }
    },
    { capture: true },
  )
}
