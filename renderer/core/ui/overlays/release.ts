import { patchProp, type ObjectDirective } from 'vue'

/**
 * For the element of every Reka dialog, menu and popup. Reka looks it up in a global reactive set, so Vue keeps it
 * for good, and its listeners and children would keep the campaign that was open. Closing strips it of both.
 */
export const vRelease: ObjectDirective<HTMLElement> = {
  unmounted(element, _binding, { props }) {
    for (const key in props) if (key.startsWith('on')) patchProp(element, key, props[key], null)
    element.replaceChildren()
  },
}
