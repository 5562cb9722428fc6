import { upperFirst } from 'es-toolkit'
import {
  discard,
  type CampaignMap,
  type Cell,
  type CellShape,
  type Draft,
  type Face,
  type Id,
  type Lattice,
  type Terrain,
  type Zone,
} from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import {
  bounds,
  cellsIn,
  centreOf,
  contains,
  runHolding,
  withCells,
  withoutCells,
} from '@shared/base/geometry'
import { isOnGrid, shapeOfCells } from './grid'
import { cellNoun } from './numbers'

/** What a brush lays down. No terrain, or a shift of 0, rubs out. */
export type Paint = { terrain: Terrain | null } | { shift: number } | { zoneId: Id; adds: boolean }

export interface CellStroke {
  mapId: Id
  grid: Lattice
  cells: Cell[]
  face: Face
  paint: Paint
}

type PaintedZone = Zone & { shape: CellShape }

/** Whether a paint takes the place of a zone's. A cell has one terrain and one painted shift. */
function competes(paint: Paint, zone: Zone): boolean {
  if ('zoneId' in paint) return zone.id === paint.zoneId
  return 'terrain' in paint ? zone.terrain !== null : zone.terrain === null && zone.shift !== 0
}

function zoneFor(paint: Paint): Pick<Zone, 'name' | 'terrain' | 'shift'> | undefined {
  if ('terrain' in paint && paint.terrain)
    return { name: upperFirst(paint.terrain), terrain: paint.terrain, shift: 0 }
  if (!('shift' in paint) || paint.shift === 0) return undefined
  return { name: `${paint.shift < 0 ? 'Thin' : 'Thick'} Veil`, terrain: null, shift: paint.shift }
}

/** Whether a zone is only paint, under the name that the brush gave it. */
export const isPlainPaint = ({ name, shape, terrain, shift }: Zone): boolean =>
  shape.kind === 'cells' && name === zoneFor(terrain ? { terrain } : { shift })?.name

/**
 * Painted cells are zones, one to a paint, so every rule for zones holds for them. One that the GM has renamed is a
 * place of its own, and grows only when it is itself the paint. A zone that loses its last cell goes to the trash.
 */
export function paintCells(draft: Draft, { mapId, grid, cells, face, paint }: CellStroke, now: number): void {
  if (cells.length === 0) return
  const rivals = [...draft.campaign.zones.values()].filter(
    (zone): zone is PaintedZone =>
      zone.mapId === mapId &&
      isOnGrid(zone.shape, grid) &&
      competes(paint, zone) &&
      ('zoneId' in paint || zone.face === face),
  )
  const wanted = zoneFor(paint)
  const alike = rivals.filter((zone) =>
    'zoneId' in paint
      ? paint.adds
      : wanted && ('terrain' in paint ? zone.terrain === paint.terrain : zone.shift === paint.shift),
  )
  for (const { id, shape } of rivals.filter((zone) => !alike.includes(zone))) {
    if (!cells.some((cell) => runHolding(shape.runs, cell))) continue
    const runs = withoutCells(shape.runs, cells)
    if (runs.length === 0) discard(draft, 'zones', [id], now)
    else draft.update('zones', id, { shape: { ...shape, runs } })
  }

  const fresh = cells.filter((cell) => !alike.some(({ shape }) => runHolding(shape.runs, cell)))
  if (fresh.length === 0) return
  const target = alike.find(({ name }) => 'zoneId' in paint || name === wanted?.name)
  if (target)
    draft.update('zones', target.id, {
      shape: { ...target.shape, runs: withCells(target.shape.runs, fresh) },
    })
  else if (wanted) draft.put('zones', { ...wanted, mapId, face, shape: shapeOfCells(grid, fresh) })
}

/** Redraws a zone of any shape as the cells whose middles it covers, so that it can be painted. */
export function fitToGrid(draft: Draft, zone: Zone, { width, height }: CampaignMap, grid: Lattice): void {
  const [left, bottom, right, top] = bounds(zone.shape)
  const onMap = cellsIn(grid, [
    Math.max(left, 0),
    Math.max(bottom, 0),
    Math.min(right, width),
    Math.min(top, height),
  ])
  const cells = onMap.filter((cell) => contains(zone.shape, centreOf(grid, cell)))
  if (cells.length === 0) throw new InputError(`“${zone.name}” covers the middle of no ${cellNoun(grid)}.`)
  draft.update('zones', zone.id, { shape: shapeOfCells(grid, cells) })
}
