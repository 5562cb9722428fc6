import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Face, Lattice, Point, Terrain } from '@shared/campaign'
import { cellAt, centreOf } from '@shared/base/geometry'
import { cellsAlong, cellsNoun, isOnGrid, paintCells, setGrid, type Paint } from '@shared/world/grid'
import { useAtlas } from '../state/atlas'

/** What the cell brush is loaded with, and the edits of a map's grid. Each is one step to undo. */
export const useCellBrush = defineStore('atlas-cell-brush', () => {
  const store = useCampaign()
  const atlas = useAtlas()

  const paints = ref<'terrain' | 'veil' | 'zone'>('terrain')
  const terrain = ref<Terrain>('forest')
  const shift = ref(-2)
  const erasing = ref(false)

  /** The selected zone, if it is made of this grid's cells. */
  const zone = computed(() =>
    atlas.map?.grid && atlas.zone && isOnGrid(atlas.zone.shape, atlas.map.grid) ? atlas.zone : undefined,
  )
  watch(zone, (now) => !now && paints.value === 'zone' && (paints.value = 'terrain'))

  const paint = computed((): Paint => {
    if (paints.value === 'zone' && zone.value) return { zoneId: zone.value.id, adds: !erasing.value }
    if (paints.value === 'veil') return { shift: erasing.value ? 0 : shift.value }
    return { terrain: erasing.value ? null : terrain.value }
  })

  function sweep(path: Point[], face: Face): void {
    const { map } = atlas
    const grid = map?.grid
    if (!grid) return
    const stroke = { mapId: map.id, grid, cells: cellsAlong(map, grid, path), face, paint: paint.value }
    store.edit(`${erasing.value ? 'Erase' : 'Paint'} ${cellsNoun(grid)}`, (draft) =>
      paintCells(draft, stroke, Date.now()),
    )
  }

  function align(change: Partial<Lattice>): void {
    const { map } = atlas
    const grid = map?.grid
    if (grid) store.edit('Align the grid', (draft) => setGrid(draft, map, { ...grid, ...change }))
  }

  /** Slides the grid the shortest way that puts the middle of a cell on a point. */
  function centreOn(at: Point): void {
    const grid = atlas.map?.grid
    if (!grid) return
    const [x, y] = centreOf(grid, cellAt(grid, at))
    align({ origin: [grid.origin[0] + at[0] - x, grid.origin[1] + at[1] - y] })
  }

  return { paints, terrain, shift, erasing, zone, sweep, align, centreOn }
})
