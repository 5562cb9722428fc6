import { isEqual } from 'es-toolkit'
import { computed, shallowRef, watch, watchEffect, type ComputedRef, type Ref } from 'vue'
import type { Opening } from '@renderer/core/cartography'
import { overlaps } from '@shared/world/maps'
import type { Point } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import type { Camera } from './useCamera'
import type { Pointed } from './usePointing'

export const LENS_RADIUS = 130

interface SpiritOpening {
  /** The middle of the lens, in pixels. */
  lens: ComputedRef<Point>
  /** The CSS clip path of the spirit face. */
  clip: ComputedRef<string>
  /** Sends the lens back to the selection, or else to the middle of the view. */
  restLens(): void
  inMapUnits(): Opening | undefined
}

/** Where the swipe or the lens lets the spirit face through. It tells the Atlas which face the selection is on. */
export function useOpening(
  { olMap, resolution }: Camera,
  hover: Ref<Pointed | null>,
  { width, height }: Record<'width' | 'height', Ref<number>>,
): SpiritOpening {
  const atlas = useAtlas()
  const divide = computed(() => atlas.look.swipe * width.value)

  const selected = shallowRef<Point | null>(null)
  function findSelection(): void {
    const at = atlas.view === 'swipe' || atlas.view === 'lens' ? atlas.selectedPoint : undefined
    const pixel = at ? (olMap.getPixelFromCoordinate(at) as Point | null) : null
    if (!isEqual(pixel, selected.value)) selected.value = pixel
  }
  watchEffect(findSelection)
  olMap.on('postrender', findSelection)

  const selectedInView = computed(() => {
    const pixel = selected.value
    return pixel && overlaps([0, 0, width.value, height.value], [...pixel, ...pixel]) ? pixel : null
  })
  watchEffect(() => {
    const through =
      atlas.view === 'lens' ? selectedInView.value : selected.value && selected.value[0] > divide.value
    atlas.sideOverSelection = through ? 'spirit' : 'material'
  })

  // Kept while the map is dragged, when nothing is under the pointer.
  const pointed = shallowRef<Point | null>(null)
  watch(hover, (now) => (pointed.value = now?.pixel ?? pointed.value), { flush: 'sync' })
  const lens = computed<Point>(
    () => pointed.value ?? selectedInView.value ?? [width.value / 2, height.value / 2],
  )

  const clip = computed(() => {
    if (atlas.view === 'swipe') return `inset(0 0 0 ${atlas.look.swipe * 100}%)`
    return atlas.view === 'lens'
      ? `circle(${LENS_RADIUS}px at ${lens.value[0]}px ${lens.value[1]}px)`
      : 'none'
  })

  function inMapUnits(): Opening | undefined {
    const toMap = (pixel: Point): Point => olMap.getCoordinateFromPixel(pixel) as Point
    if (atlas.view === 'swipe') return { kind: 'swipe', x: toMap([divide.value, 0])[0] }
    if (atlas.view !== 'lens') return undefined
    return { kind: 'lens', center: toMap(lens.value), radius: LENS_RADIUS * resolution.value }
  }

  return { lens, clip, restLens: () => (pointed.value = null), inMapUnits }
}
