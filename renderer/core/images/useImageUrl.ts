import { readonly, ref, toValue, watch, type MaybeRefOrGetter, type Ref } from 'vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { ImageRef } from '@shared/campaign'
import { loadPixels } from './store'

/** One object URL for each image, however many components show it. */
const shown = new Map<string, { url: Promise<string | null>; users: number }>()

/** An address for an `<img>`. It is undefined while loading, and null if the original is missing. */
export function useImageUrl(
  image: MaybeRefOrGetter<ImageRef | null | undefined>,
): Readonly<Ref<string | null | undefined>> {
  const url = ref<string | null>()
  watch(
    () => toValue(image)?.hash,
    async (hash, _, onCleanup) => {
      url.value = undefined
      const current = toValue(image)
      if (!hash || !current) return
      const entry = shown.get(hash) ?? {
        url: loadPixels(current).then(URL.createObjectURL, () => null),
        users: 0,
      }
      shown.set(hash, entry)
      entry.users++
      let wanted = true
      onCleanup(() => {
        wanted = false
        if (--entry.users > 0) return
        shown.delete(hash)
        entry.url.then((unused) => unused && URL.revokeObjectURL(unused)).catch(showError)
      })
      const loaded = await entry.url
      if (wanted) url.value = loaded
    },
    { immediate: true },
  )
  return readonly(url)
}
