import { expect, it } from 'vitest'
import { edited, type Campaign, type Cell, type Terrain } from '@shared/campaign'
import { gridAcross, paintCells, setGrid } from '@shared/world/grid'
import { repicture } from '@shared/world/maps'
import { world } from '@shared/world/veil/testing/worlds'
import { writeGeoJson } from '../../../export/geojson'
import { importFiles } from '../../../testing/importing'

const CELLS: Cell[] = [
  [2, 3],
  [3, 3],
]
const mapOf = ({ maps }: Campaign) => [...maps.values()][0]!
const painted = (campaign: Campaign, terrain: Terrain | null) =>
  edited(campaign, (draft) => {
    const { id: mapId, grid } = mapOf(campaign)
    paintCells(draft, { mapId, grid: grid!, cells: CELLS, face: 'both', paint: { terrain } }, 0)
  })

it.each([0.3, 1, 2.1])('leaves cells under the brush, on a picture turned by %d', async (angle) => {
  const image = { hash: 'a'.repeat(64), type: 'image/png', width: 900, height: 800 } as const
  const turned = edited(world({}), (draft) => {
    const map = () => mapOf(draft.campaign)
    setGrid(draft, map(), { ...gridAcross(map(), 'pointy', 20), forPlayers: false })
    repicture(draft, map(), image, { ...image, motion: { angle, by: [123.4, -56.7] } })
  })
  const own = painted(turned, 'forest')
  const files = { 'map.geojson': writeGeoJson(own, mapOf(own)) }
  for (const into of [own, undefined]) {
    const { campaign, zones } = await importFiles(files, { into })
    expect([zones.length, painted(campaign, null).zones.size]).toEqual([1, 0])
  }
})
