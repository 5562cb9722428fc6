import { shallowReactive, watch, type Ref } from 'vue'
import { sketchMap } from '@renderer/core/cartography'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { Id, StyleId } from '@shared/campaign'
import type { MapRequest } from '@shared/world/terrain'

const [THUMBNAIL_WIDTH, PREVIEW_WIDTH] = [240, 900]

export interface Sketch {
  seed: string
  /** The map that a mirror reflects. */
  originalId?: Id | null
  bitmap: ImageBitmap
}

/** A picture of each style. They are drawn one at a time, so that a reroll never waits for those of an old seed. */
export function useSketches(requests: Ref<MapRequest[]>, chosen: Ref<StyleId>): ReadonlyMap<StyleId, Sketch> {
  const sketches = shallowReactive(new Map<StyleId, Sketch>())
  let drawing: Promise<unknown> = Promise.resolve()

  async function draw(request: MapRequest, isWanted: () => boolean): Promise<void> {
    const { style, seed, original } = request.background
    const originalId = original?.mapId
    const width = style === chosen.value ? PREVIEW_WIDTH : THUMBNAIL_WIDTH
    const known = sketches.get(style)
    if (
      !isWanted() ||
      (known?.seed === seed && known.originalId === originalId && known.bitmap.width >= width)
    )
      return
    sketches.set(style, { seed, originalId, bitmap: await sketchMap(request, width) })
  }

  watch(
    [requests, chosen],
    ([all, first], _, onCleanup) => {
      let wanted = true
      onCleanup(() => (wanted = false))
      for (const request of [...all.filter(({ background }) => background.style === first), ...all])
        drawing = drawing.then(() => draw(request, () => wanted)).catch(showError)
    },
    { immediate: true },
  )
  return sketches
}
