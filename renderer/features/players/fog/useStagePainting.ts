import { computedAsync } from '@vueuse/core'
import { computed, watch, watchEffect, type Ref } from 'vue'
import {
  bareScene,
  createCanvas,
  hasCells,
  loadFonts,
  openPicture,
  paintFogShape,
  paintGrid,
  paintMarks,
  paintRoutes,
} from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import type { Frame } from '@shared/world/maps'
import type { CampaignMap } from '@shared/campaign'
import { revealedCells, revealedRoutes } from '@shared/players/edition'
import { knownPlaces } from '@shared/players/projection'
import type { Side } from '@shared/world/veil'

/** The GM sees through the fog, and sees the pins that players do not, faintly. */
const FOG = { material: { colour: '#141c30', opacity: 0.6 }, spirit: { colour: '#8a86a8', opacity: 0.55 } }
const UNSEEN_OPACITY = 0.6

interface Stage {
  map: CampaignMap
  side: Side
  /** In the canvas's own pixels. */
  frame: Frame
  density: number
}

/** Keeps a canvas painted with the GM's view of a map and its fog. Returns whether it has yet to catch up. */
export function useStagePainting(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  stage: () => Stage,
): Ref<boolean> {
  const store = useCampaign()
  const picture = computed<ReturnType<typeof openPicture>>((before) => {
    const opened = openPicture(stage().map, stage().side)
    return before?.key === opened.key && before.status === opened.status ? before : opened
  })
  const frame = computed(() => stage().frame)

  const ground = computedAsync(async () => {
    const [painted, wanted] = [picture.value, frame.value]
    // The preview beside it says why a picture failed.
    const [bitmap] = await Promise.all([painted.paint(wanted).catch(() => null), loadFonts()])
    return { bitmap, picture: painted, frame: wanted }
  }, null)
  watch(ground, (_, old) => old?.bitmap?.close())

  const locations = computed(() => store.campaign.locations)
  const routes = computed(() => store.campaign.routes)
  const zones = computed(() => store.campaign.zones)
  const party = computed(() => store.campaign.settings.scene.party)
  const known = computed(() => knownPlaces(locations.value)(routes.value)(stage().map))
  const unseen = computed(() => ({
    ...known.value,
    routes: new Map(),
    locations: new Map([...locations.value].filter(([id]) => !known.value.locations.get(id)?.pin)),
  }))

  watchEffect(() => {
    const context = canvas.value?.getContext('2d')
    if (!context || !ground.value) return
    const { bitmap, frame } = ground.value
    const { map, side, density } = stage()
    Object.assign(context.canvas, { width: frame.width, height: frame.height })
    if (bitmap) context.drawImage(bitmap, 0, 0)
    const cells = { map, side, ...revealedCells(zones.value, map, side), grid: map.grid }
    if (hasCells(cells)) context.drawImage(paintGrid(cells, frame, density), 0, 0)
    const lines = revealedRoutes(routes.value, map, side)
    if (lines.length > 0) context.drawImage(paintRoutes({ map, side, routes: lines }, frame, density), 0, 0)

    const fog = createCanvas(frame.width, frame.height)
    paintFogShape(fog, map, frame, FOG[side].colour)
    context.globalAlpha = FOG[side].opacity
    context.drawImage(fog.canvas, 0, 0)

    const faint = createCanvas(frame.width, frame.height)
    paintMarks(faint, bareScene(unseen.value, { map, side }, null), frame, density)
    context.globalAlpha = UNSEEN_OPACITY
    context.drawImage(faint.canvas, 0, 0)
    context.globalAlpha = 1
    paintMarks(context, bareScene(known.value, { map, side }, party.value), frame, density)
  })

  return computed(() => ground.value?.frame !== frame.value || ground.value.picture !== picture.value)
}
