import { clamp } from 'es-toolkit'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { CampaignMap, FogStroke, Grid, Id, Pin, Point } from '@shared/campaign'
import { brushFog, resetFog } from '@shared/world/fog'
import { cellsAlong, shapeOfCells } from '@shared/world/grid'
import { framedExtent, framingOf } from '@shared/players/projection'
import { useSteering } from '../steering-store'

type FogTool = 'reveal' | 'hide' | 'frame'

/** The brush's width, in hundredths of the width of what players see. */
export const BRUSH_SIZES = { least: 2, usual: 14, most: 40 }

/** The tool in hand, and the edits of the fog. Each is one step to undo. */
export const useBrush = defineStore('fog-brush', () => {
  const store = useCampaign()
  const steering = useSteering()
  // A stray click with the frame tool shows players nothing new.
  const tool = ref<FogTool>('frame')
  const size = ref(BRUSH_SIZES.usual)
  const byCell = ref(true)

  /** The grid whose cells the brush takes whole, if it does. */
  const gridOn = ({ grid }: CampaignMap): Grid | null => (byCell.value ? grid : null)

  function strokeOf(map: CampaignMap, path: Point[], lifts: boolean): FogStroke | undefined {
    const grid = gridOn(map)
    if (!grid) return { lifts, radius: radiusOn(map), path }
    const cells = cellsAlong(map, grid, path)
    return cells.length > 0 ? { lifts, ...shapeOfCells(grid, cells) } : undefined
  }

  function radiusOn(map: CampaignMap): number {
    const [left, , right] = framedExtent(map, framingOf(map, steering.now))
    return ((right - left) * size.value) / 200
  }

  function resize(by: number): void {
    size.value = clamp(size.value + by, BRUSH_SIZES.least, BRUSH_SIZES.most)
  }

  function sweep(map: CampaignMap, path: Point[], lifts: boolean): void {
    const stroke = strokeOf(map, path, lifts)
    if (stroke) store.edit(lifts ? 'Lift fog' : 'Lay fog', (draft) => brushFog(draft, map.id, stroke))
  }

  function reset({ id }: CampaignMap, lifted: boolean): void {
    store.edit(lifted ? 'Lift all fog' : 'Fog the whole map', (draft) => resetFog(draft, id, lifted))
  }

  /** Lifts a brush's width of fog, or one cell's, and reveals the location that stands there. */
  function liftAround({ mapId, at }: Pin, locationId?: Id): void {
    const map = store.campaign.maps.get(mapId)
    if (!map) return
    store.edit('Lift fog', (draft) => {
      const stroke = strokeOf(map, [at], true)
      if (stroke) brushFog(draft, mapId, stroke)
      if (locationId) draft.update('locations', locationId, { revealed: true })
    })
  }

  return { tool, size, byCell, gridOn, radiusOn, resize, sweep, reset, liftAround }
})
