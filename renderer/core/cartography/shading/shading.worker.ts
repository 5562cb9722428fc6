import { expose, transfer } from 'comlink'
import {
  bandsOf,
  cutIntoCells,
  overlaps,
  routesOn,
  zonesOn,
  type Cells,
  type Frame,
} from '@shared/world/maps'
import { shadeOf } from '@shared/atlas'
import {
  applyDiff,
  emptyCampaign,
  type Campaign,
  type CampaignMap,
  type Diff,
  type Id,
  type Minutes,
  type Route,
  type Zone,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { rulesOf } from '@shared/rules'
import { siteOfPoint, siteReader, zoneBounds, type Reading, type Side } from '@shared/world/veil'
import { createCanvas } from '../canvas'
import { paintRoutes } from '../routes/lines'
import { MANY_ZONES, type MapScene } from '../scene'
import { fillCells, hatchGround } from './fill'
import { paintOutlines } from './outlines'
import { deepenRims, findRims } from './rims'
import { paintSight } from './sight'

interface ShadingRequest extends Pick<MapScene, 'side' | 'time' | 'shading' | 'opacity' | 'layers'> {
  /** The records that changed since the last request. */
  changes: Diff
  mapId: Id
  frame: Frame
  /** Pixels of the frame to one of the page, which thickens lines and hatching. */
  density: number
  /** The material picture in the same frame, for the spirit's eye. */
  picture?: ImageBitmap
}

/** All that a change of time or shading leaves as it was. */
interface Survey {
  of: unknown[]
  cells: Cells
  /** Gives a reader of the Veil for each cell. */
  readers(world: Campaign): (((time: Minutes) => Reading) | undefined)[]
  zones: Zone[]
  routes: Route[]
  lines?: OffscreenCanvas
  outlines?: OffscreenCanvas
  rims?: Uint8Array
}

/** Ground under no zone is only tinted, so that the map stays itself and the zones stand out. */
const OPEN_GROUND = { veil: 0.25, layer: 0.55, odds: 0.55 }

let world = emptyCampaign({ name: 'The world so far' })
const surveys: Partial<Record<Side, Survey>> = {}

function survey(map: CampaignMap, { side, frame, density }: ShadingRequest): Survey {
  const of = [map, world.zones, world.routes, world.locations, world.maps, JSON.stringify(frame), density]
  const last = surveys[side]
  if (last?.of.every((part, index) => part === of[index])) return last
  const zones = zonesOn(world.zones, map, side).filter((zone) => overlaps(zoneBounds(zone), frame.extent))
  const shapes = zones.map(({ shape }) => shape)
  const routes = routesOn(world.routes, map, side)
  const cells = cutIntoCells([...shapes, ...bandsOf(routes)], frame)
  const sites = cells.samples.map((at) => at && siteOfPoint(world, map.id, at, side))
  const readers = byIdentity((now: Campaign) => sites.map((site) => site && siteReader(now, site)))
  return (surveys[side] = { of, cells, zones, routes, readers })
}

const shader = {
  paint(request: ShadingRequest): ImageBitmap {
    const { changes, mapId, side, time, shading, opacity, layers, frame, density, picture } = request
    if (changes.length > 0) world = applyDiff(world, changes)
    const map = world.maps.get(mapId) as CampaignMap
    const found = survey(map, request)
    const readings = found.readers(world).map((read) => read?.(time))
    const rules = rulesOf(world)

    const context = createCanvas(frame.width, frame.height)
    const zoned = readings.map((reading) => Boolean(reading?.zones.length || reading?.routes.length))
    const image = fillCells(found.cells, frame, (cell) => {
      const reading = readings[cell]
      if (!reading || !shading || shading.kind === 'clarity') return null
      const depth = zoned[cell] ? 1 : OPEN_GROUND[shading.kind]
      const { rgb } = shadeOf(reading, shading, rules)
      return [rgb[0], rgb[1], rgb[2], opacity * depth * 255]
    })
    if (zoned.includes(true) && found.zones.length <= MANY_ZONES)
      deepenRims(image, found.cells, (found.rims ??= findRims(found.cells, frame, density)), zoned)
    if (layers.ground) hatchGround(image, found.cells, readings, frame, density)
    context.putImageData(image, 0, 0)
    if (picture) paintSight(context, picture, found.cells, readings, frame, density)
    if (layers.routes && found.routes.length > 0)
      context.drawImage(
        (found.lines ??= paintRoutes({ map, side, routes: found.routes }, frame, density)),
        0,
        0,
      )
    if (layers.zones)
      context.drawImage((found.outlines ??= paintOutlines(found.zones, side, frame, density)), 0, 0)

    const bitmap = context.canvas.transferToImageBitmap()
    return transfer(bitmap, [bitmap])
  },
}

export type Shader = typeof shader

expose(shader)
