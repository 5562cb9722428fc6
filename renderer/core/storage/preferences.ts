import { defaultWindow, useEventListener } from '@vueuse/core'
import { attempt } from 'es-toolkit'
import { computed, shallowRef, type WritableComputedRef } from 'vue'
import type { z } from 'zod'

/**
 * A value that this computer remembers, outside any campaign. One that `schema` rejects reads as `initial`.
 * VueUse's `useLocalStorage` is not used, because of several changes in one tick it stores only the first.
 */
export function usePreference<T>(
  name: string,
  schema: z.ZodType<T>,
  initial: NoInfer<T>,
): WritableComputedRef<T> {
  const key = `veilkeeper.${name}`
  const storage = defaultWindow?.localStorage
  const isText = typeof initial === 'string'

  function read(): T {
    const text = storage?.getItem(key) ?? null
    const [, value] = attempt(() => schema.parse(isText ? text : JSON.parse(String(text))))
    return value ?? initial
  }

  const current = shallowRef(read())
  // A window that takes over from another carries on with that window's values.
  useEventListener('storage', (event) => event.key === key && (current.value = read()))
  return computed({
    get: () => current.value,
    set(value) {
      current.value = value
      storage?.setItem(key, isText ? String(value) : JSON.stringify(value))
    },
  })
}
