import { promiseTimeout } from '@vueuse/core'
import { nextTick, type ComponentPublicInstance } from 'vue'

/** Gives a control the focus if what held it has gone, once any closing dialog has tried to give it back. */
export async function catchFocus(control: { readonly value: ComponentPublicInstance | null }): Promise<void> {
  await nextTick()
  await promiseTimeout(0)
  if (document.activeElement === document.body) control.value?.$el.focus()
}
