import { expose, transfer } from 'comlink'
import { compact } from 'es-toolkit'
import {
  bandsOf,
  cutByKind,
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
  type Point,
  type Route,
  type Zone,
} from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { rulesOf } from '@shared/rules'
import { terrainOn } from '@shared/world/terrain'
import {
  effectOfZones,
  readSite,
  siteAmong,
  siteReader,
  zoneBounds,
  type Reading,
  type Side,
  type Site,
} from '@shared/world/veil'
import { createCanvas } from '../canvas'
import { hasCells, paintGrid } from '../grid/grid'
import { paintRoutes } from '../routes/lines'
import type { MapScene } from '../scene'
import { hatchGround } from './fill'
import { paintOutlines } from './outlines'
import { paintOverlay } from './overlay'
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
  readers(world: Campaign): ((time: Minutes) => Reading)[]
  openGround: Site
  zones: Zone[]
  routes: Route[]
  grid?: OffscreenCanvas
  lines?: OffscreenCanvas
  outlines?: OffscreenCanvas
}

/** No zone reaches so far, so it reads as the map's open ground does. */
const FAR_OFF: Point = [-1e12, -1e12]

/** A generated map's ground is tried this often, in pixels of the page. */
const GRAIN = 3

let world = emptyCampaign({ name: 'The world so far' })
const surveys: Partial<Record<Side, Survey>> = {}

function survey(map: CampaignMap, { side, frame, density, shading }: ShadingRequest): Survey {
  // The Veil owes nothing to the picture, but a rule system's layer may.
  const byGround = shading?.kind === 'layer' && map.background?.kind === 'terrain'
  const of = [
    map,
    byGround,
    world.zones,
    world.routes,
    world.veilChanges,
    world.locations,
    world.maps,
    JSON.stringify(frame),
    density,
  ]
  const last = surveys[side]
  if (last?.of.every((part, index) => part === of[index])) return last
  const zones = zonesOn(world.zones, map, side).filter((zone) => overlaps(zoneBounds(zone), frame.extent))
  const shapes = zones.map(({ shape }) => shape)
  const routes = routesOn(world.routes, map, side)
  const outlined = cutIntoCells([...shapes, ...bandsOf(routes)], frame, effectOfZones(world, zones))
  const grained =
    byGround && cutByKind(outlined, frame, Math.ceil(GRAIN * density), (at) => terrainOn(map, at))
  const cells = grained || outlined
  const sites = cells.samples.map((sample, cell) => {
    const around = compact(sample.within.map((shape) => zones[shape]))
    const site = siteAmong(world, { mapId: map.id, at: sample.at }, around, side)
    return grained ? { ...site, drawn: { map, at: grained.tried[cell] as Point } } : site
  })
  const readers = byIdentity((now: Campaign) => sites.map((site) => siteReader(now, site)))
  const openGround = siteAmong(world, { mapId: map.id, at: FAR_OFF }, [], side)
  return (surveys[side] = { of, cells, openGround, zones, routes, readers })
}

const shader = {
  paint(request: ShadingRequest): ImageBitmap {
    const { changes, mapId, side, time, shading, opacity, layers, frame, density, picture } = request
    if (changes.length > 0) world = applyDiff(world, changes)
    const map = world.maps.get(mapId) as CampaignMap
    const found = survey(map, request)
    const readings = found.readers(world).map((read) => read(time))
    const rules = rulesOf(world)

    const context = createCanvas(frame.width, frame.height)
    const image =
      shading && shading.kind !== 'clarity'
        ? paintOverlay(
            found.cells,
            readings.map((reading) => shadeOf(reading, shading, rules)),
            shadeOf(readSite(world, found.openGround, time), shading, rules),
            frame,
            density,
            opacity,
          )
        : new ImageData(frame.width, frame.height)
    if (layers.ground) hatchGround(image, found.cells, readings, frame, density)
    context.putImageData(image, 0, 0)
    if (picture) paintSight(context, picture, found.cells, readings, frame, density)
    const gridded = { map, side, grid: map.grid, ground: found.zones }
    if (layers.grid && hasCells(gridded))
      context.drawImage((found.grid ??= paintGrid(gridded, frame, density)), 0, 0)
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
