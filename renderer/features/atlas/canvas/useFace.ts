import { useEventListener } from '@vueuse/core'
import TileLayer from 'ol/layer/Tile'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import {
  layOutMarks,
  loadFonts,
  openPicture,
  paintShading,
  shadedAlike,
  type MapScene,
  type Mark,
  type Picture,
} from '@renderer/core/cartography'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { extentOf, overlaps, type Frame } from '@shared/world/maps'
import type { CampaignMap, Point } from '@shared/campaign'
import { inSlices, type Steps } from '@shared/base/steps'
import { sightingMarks } from '@shared/story/sightings'
import type { Side } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import { useJourneyLine } from '../travel/useJourneyLine'
import { FrameLayer, type Drawing } from './frame-layer'
import { pictureSource } from './picture-source'
import type { Camera } from './useCamera'

export interface FaceLayers {
  picture: Readonly<Ref<Picture | null>>
  painting: Readonly<Ref<boolean>>
  /** Opens the picture again after a failure. */
  retry(): void
  /** Topmost first. */
  marksAt(at: Point): Mark[]
}

/** The layers of one face: its picture, its colours, the party's way and its pins. */
export function useFace(
  { olMap, lastViewed }: Camera,
  map: CampaignMap,
  side: Side,
  dragged: Ref<MapScene['dragged']>,
): FaceLayers {
  const atlas = useAtlas()
  const className = `face-${side}`
  const scene = computed(() => atlas.sceneOf(side))
  const sightings = computed(() =>
    scene.value && atlas.look.sightings ? sightingMarks(scene.value.campaign, map, side) : undefined,
  )
  const markedScene = computed(
    () =>
      scene.value && {
        ...scene.value,
        selectedId: (atlas.location ?? atlas.route)?.id,
        sightings: sightings.value,
        dragged: dragged.value,
      },
  )
  const picture = shallowRef<Picture | null>(null)
  const [shading, marking] = [ref(false), ref(false)]
  let marks: Mark[] = []

  function* markUp(frame: Frame, density: number): Steps<Drawing> {
    const laidOut = markedScene.value && (yield* layOutMarks(markedScene.value, frame, density))
    return (canvas) => {
      const context = canvas.getContext('2d')
      context?.reset()
      if (context) laidOut?.layout.paintOn(context)
      marks = laidOut?.marks ?? []
    }
  }

  const tiles = new TileLayer({ className, extent: extentOf(map), preload: 2, cacheSize: 96 })
  const colours = new FrameLayer({
    className,
    within: extentOf(map),
    flat: true,
    isSlow: () => true,
    onBusy: (busy) => (shading.value = busy),
    async paint(frame, density) {
      const bitmap = scene.value && (await paintShading(scene.value, frame, density))
      return (canvas) => canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap)
    },
  })
  const pins = new FrameLayer({
    className,
    isSlow: () => atlas.crowded,
    onBusy: (busy) => (marking.value = busy),
    paint: (frame, density) => inSlices(markUp(frame, density)),
  })
  const way = useJourneyLine(map.id, className, () => scene.value !== null)
  for (const layer of [tiles, colours, way, pins]) olMap.addLayer(layer)

  function open(): void {
    const next = scene.value && openPicture(scene.value.map, side)
    if (next && (next.key !== picture.value?.key || next.status !== picture.value.status))
      tiles.setSource(pictureSource(next, map, olMap.getView().getProjection()))
    picture.value = next ?? picture.value
    for (const layer of [tiles, colours, pins]) layer.setVisible(next !== null)
  }
  // The shading takes longest, so its worker starts while the rest of the window is still being built.
  if (scene.value && lastViewed) colours.paintAhead(lastViewed)
  watch(() => scene.value?.map, open, { immediate: true })
  watch(scene, (now, before) => {
    if (now && !(before && shadedAlike(before, now))) colours.repaintAtOnce()
  })
  watch(markedScene, () => pins.repaint())
  loadFonts()
    .then(() => pins.repaint())
    .catch(showError)
  useEventListener(document.fonts, 'loadingdone', () => pins.repaint())

  return {
    picture: computed(() => scene.value && picture.value),
    painting: computed(() => shading.value || marking.value),
    retry: open,
    marksAt: (at) => marks.filter(({ box }) => overlaps(box, [...at, ...at])).reverse(),
  }
}
