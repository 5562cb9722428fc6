import { readonly, ref, toValue, watch, type MaybeRefOrGetter, type Ref } from 'vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { ImageRef } from '@shared/campaign'
import { loadImage } from './store'

/** One object URL for each image, however many components show it. */
const shown = new Map<string, { url: Promise<string | undefined>; users: number }>()

/** An address for an `<img>`. It is undefined while loading, and if the original is missing. */
export function useImageUrl(
  image: MaybeRefOrGetter<ImageRef | null | undefined>,
): Readonly<Ref<string | undefined>> {
  const url = ref<string>()
  watch(
    () => toValue(image)?.hash,
    async (hash, _, onCleanup) => {
      url.value = undefined
      const current = toValue(image)
      if (!hash || !current) return
      const entry = shown.get(hash) ?? {
        url: loadImage(current).then(URL.createObjectURL, () => undefined),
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
