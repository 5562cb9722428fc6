import { clamp, isEqual, upperFirst } from 'es-toolkit'
import type { Campaign, CampaignMap, Cell, Lattice, Pin, Point } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { cellAt, centreOf } from '@shared/base/geometry'

export const cellNoun = ({ kind }: Lattice): string => (kind === 'square' ? 'square' : 'hex')
export const cellsNoun = ({ kind }: Lattice): string => (kind === 'square' ? 'squares' : 'hexes')

/** The column and then the row, as hex maps have them: 0304. Past two digits, a dot parts them: 103.04. */
export function cellNumber(cell: Cell): string {
  const parts = cell.map((part) => String(part).padStart(2, '0'))
  return parts.join(cell.every((part) => part >= 0 && part < 100) ? '' : '.')
}

/** Such as "Hex 0304". Undefined without a pin or a grid. */
export function cellName({ maps }: Pick<Campaign, 'maps'>, pin: Pin | null): string | undefined {
  const grid = maps.get(pin?.mapId)?.grid
  return pin && grid ? `${upperFirst(cellNoun(grid))} ${cellNumber(cellAt(grid, pin.at))}` : undefined
}

/** The middle of a cell, or of as much as the map's edge leaves of it. Undefined if the cell is off the map. */
export function middleOf({ width, height }: CampaignMap, grid: Lattice, cell: Cell): Point | undefined {
  const [x, y] = centreOf(grid, cell)
  // A cell that only touches the edge is not on the map.
  const inset = grid.size / 100
  const at: Point = [clamp(x, inset, width - inset), clamp(y, inset, height - inset)]
  return isEqual(cellAt(grid, at), cell) ? at : undefined
}

/** Where to pin a place so as to key it to the cell whose number was typed. */
export function pinInCell(map: CampaignMap, grid: Lattice, typed: string): Pin {
  const text = typed.normalize('NFKC').trim()
  const [, column, row] = /^(\d\d)(\d\d)$/.exec(text) ?? /^(-?\d{1,6})[.,\s]+(-?\d{1,6})$/.exec(text) ?? []
  if (!column || !row) throw new InputError('Type the column and then the row, as in 0304 or 3.4.')
  const at = middleOf(map, grid, [Number(column), Number(row)])
  if (!at) throw new InputError(`This map has no ${cellNoun(grid)} ${text}.`)
  return { mapId: map.id, at }
}
