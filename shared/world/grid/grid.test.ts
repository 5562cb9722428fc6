import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { applyDiff, Draft } from '@shared/campaign'
import {
  area,
  bounds,
  boundsOfPoints,
  cellAt,
  cellsIn,
  cellsOfRuns,
  centreOf,
  contains,
  cornersOf,
  toPolygons,
  withCells,
  withoutCells,
} from '@shared/base/geometry'
import { brushFog, isFogged } from '@shared/world/fog'
import { cutIntoCells, fromPixel } from '@shared/world/maps'
import { readPoint, readSite, siteOfZone } from '@shared/world/veil'
import { world } from '@shared/world/veil/testing/worlds'
import {
  cellName,
  cellNumber,
  cellsAlong,
  fitToGrid,
  gridAcross,
  isPlainPaint,
  paintCells,
  pinInCell,
  setGrid,
  shapeOfCells,
} from '.'

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((whole) => whole / 97 + 1e-4)
const anyPoint = fc.tuple(between(-60, 60), between(-60, 60))
const anyLattice = fc.record({
  kind: fc.constantFrom('square', 'pointy', 'flat'),
  origin: anyPoint,
  size: between(9, 30),
  angle: between(-3, 3),
})
const ordinal = fc.integer({ min: -2, max: 3 })
const anyCells = fc.uniqueArray(fc.tuple(ordinal, ordinal), {
  minLength: 1,
  maxLength: 30,
  size: 'max',
  selector: String,
})

describe('a lattice', () => {
  it('lowers the even columns of flat hexes, and pushes the even rows of pointy ones right', () => {
    const centre = (kind, cell, angle = 0) =>
      centreOf({ kind, origin: [0, 0], size: 10, angle }, cell).map(
        (part) => Math.round(part * 100) / 100 + 0,
      )
    expect(centre('flat', [2, 1])).toEqual([8.66, -5])
    expect(centre('pointy', [1, 2])).toEqual([5, -8.66])
    expect(centre('square', [3, 1], Math.PI / 2)).toEqual([0, 20])
  })

  it('puts a point in the cell whose outline holds it', () => {
    fc.assert(
      fc.property(anyLattice, anyPoint, (lattice, at) =>
        contains({ kind: 'polygon', polygons: [[cornersOf(lattice, cellAt(lattice, at))]] }, at),
      ),
    )
  })

  it('outlines just the cells of a shape, holes and all', () => {
    fc.assert(
      fc.property(anyLattice, anyCells, (lattice, cells) => {
        const shape = shapeOfCells(lattice, cells)
        const outline = { kind: 'polygon', polygons: toPolygons(shape) } as const
        expect(area(outline)).toBeCloseTo(area(shape))
        const inside = cellsIn(lattice, [-200, -200, 200, 200]).filter((cell) =>
          contains(outline, centreOf(lattice, cell)),
        )
        expect(inside.map(String).sort()).toEqual(cells.map(String).sort())
      }),
      { numRuns: 30 },
    )
  })

  it('adds cells to runs and takes them away, as a plain set does', () => {
    fc.assert(
      fc.property(anyCells, anyCells, (old, stroke) => {
        const runs = withCells([], old)
        const listed = (cells) => [...new Set(cells.map(String))].sort()
        expect(listed(cellsOfRuns(withCells(runs, stroke)))).toEqual(listed([...old, ...stroke]))
        const left = old.filter((cell) => !listed(stroke).includes(String(cell)))
        expect(withoutCells(runs, stroke)).toEqual(withCells([], left))
      }),
    )
  })

  it.each(['square', 'pointy', 'flat'])(
    'keeps a %s block as a run to a row, and outlines a hole in it',
    (kind) => {
      const block = [...Array(900).keys()].map((at) => [at % 30, Math.floor(at / 30)])
      const whole = shapeOfCells({ kind, origin: [0, 0], size: 1, angle: 0 }, block)
      expect(whole.runs).toHaveLength(30)
      const holed = { ...whole, runs: withoutCells(whole.runs, [[17, 9]]) }
      const [[, hole], ...others] = toPolygons(holed)
      expect([hole.length, others]).toEqual([kind === 'square' ? 4 : 6, []])
      expect(area({ kind: 'polygon', polygons: toPolygons(holed) })).toBeCloseTo((area(whole) * 899) / 900)
    },
  )

  it('is shaded in one piece, however scattered its cells', () => {
    const shape = shapeOfCells({ kind: 'flat', origin: [5, 45], size: 10, angle: 0 }, [
      [1, 1],
      [3, 3],
      [5, 1],
    ])
    const frame = { extent: [0, 0, 50, 50], width: 50, height: 50 }
    const { index } = cutIntoCells([shape], frame)
    expect([...index]).toEqual(
      [...index].map((_, pixel) =>
        Number(contains(shape, fromPixel(frame, [(pixel % 50) + 0.5003, Math.floor(pixel / 50) + 0.5003]))),
      ),
    )
  })
})

const grid = { kind: 'flat', origin: [20, 680], size: 40, angle: 0, forPlayers: false }
const start = world({
  maps: { world: { grid } },
  locations: {
    keyed: { pin: { mapId: 'world', at: centreOf(grid, [3, 4]) } },
    loose: { pin: { mapId: 'world', at: [501, 301] } },
  },
})
const map = start.maps.get('world')

function edited(campaign, edit) {
  const draft = new Draft(campaign)
  edit(draft)
  return applyDiff(campaign, draft.finish())
}
const painted = (campaign, paint, ...cells) =>
  edited(campaign, (draft) => paintCells(draft, { mapId: 'world', grid, cells, face: 'both', paint }, 0))
const zonesOf = ({ zones }) =>
  [...zones.values()].map(({ name, shape }) => `${name} ${cellsOfRuns(shape.runs).map(cellNumber)}`)

describe('painting', () => {
  const wooded = painted(start, { terrain: 'forest' }, [1, 1], [2, 1], [9, 9])

  it('makes the Veil of a cell a step of its reading, and of no other', () => {
    const thin = painted(painted(wooded, { shift: 2 }, [2, 1]), { shift: -3 }, [2, 1])
    const [inside, beside] = [
      [2, 1],
      [2, 2],
    ].map((cell) => readPoint(thin, 'world', centreOf(grid, cell), 0))
    expect(inside.value).toBe(beside.value - 3)
    expect(inside.steps).toContainEqual(
      expect.objectContaining({ label: expect.stringContaining('Thin Veil'), value: -3 }),
    )
    expect(zonesOf(thin)).toEqual(['Forest 0101,0201,0909', 'Thin Veil 0201'])
  })

  it('reads a scattered zone in one of its cells', () => {
    const [forest] = wooded.zones.values()
    expect(readSite(wooded, siteOfZone(wooded, forest), 0).zones).toEqual([forest])
  })

  it('gives a cell one terrain, and sends a zone that is rubbed out to the trash', () => {
    const mixed = painted(
      painted(wooded, { terrain: 'marsh' }, [2, 1]),
      { terrain: 'forest' },
      [1, 1],
      [5, 5],
    )
    expect(zonesOf(mixed)).toEqual(['Forest 0101,0505,0909', 'Marsh 0201'])
    const rubbed = painted(mixed, { terrain: null }, [2, 1], [5, 5])
    expect([zonesOf(rubbed), rubbed.trash.size]).toEqual([['Forest 0101,0909'], 1])
  })

  it('grows a renamed zone only when it is the paint', () => {
    const [zoneId] = wooded.zones.keys()
    const named = edited(wooded, (draft) => draft.update('zones', zoneId, { name: 'Mirk' }))
    const more = painted(
      painted(named, { terrain: 'forest' }, [1, 1], [4, 4]),
      { zoneId, adds: true },
      [1, 2],
    )
    expect(zonesOf(painted(more, { zoneId, adds: false }, [9, 9]))).toEqual([
      'Mirk 0101,0201,0102',
      'Forest 0404',
    ])
  })

  it('misses no cell of a quick stroke, and paints none off the map', () => {
    expect(
      cellsAlong(map, grid, [
        [20, 900],
        [20, 560],
      ]).map(cellNumber),
    ).toEqual(['0101', '0102', '0103', '0104'])
  })

  it('fits a drawn zone to the grid', () => {
    const fitted = edited(start, (draft) => {
      const shape = { kind: 'circle', center: centreOf(grid, [3, 3]), radius: 41 }
      fitToGrid(draft, draft.put('zones', { name: 'Ring', mapId: 'world', shape }), map, grid)
    })
    expect(zonesOf(fitted)).toEqual(['Ring 0202,0302,0402,0203,0303,0403,0304'])
  })

  it('lifts the fog from exactly one cell', () => {
    const { fog } = edited(start, (draft) =>
      brushFog(draft, 'world', { lifts: true, ...shapeOfCells(grid, [[3, 3]]) }),
    ).maps.get('world')
    const [x, y] = centreOf(grid, [3, 3])
    expect([19.9, 20.1].map((up) => isFogged(fog, [x, y + up]))).toEqual([false, true])
  })

  it('moves paint and keyed places with a realigned grid, and nothing else', () => {
    const moved = { ...grid, origin: [33, 661], size: 47, angle: 0.1 }
    const after = edited(wooded, (draft) => setGrid(draft, map, moved))
    expect([...after.zones.values()][0].shape).toEqual(
      shapeOfCells(moved, [
        [1, 1],
        [2, 1],
        [9, 9],
      ]),
    )
    expect(cellName(after, after.locations.get('keyed').pin)).toBe('Hex 0304')
    expect(after.locations.get('loose')).toBe(start.locations.get('loose'))
  })

  it.each([null, { ...grid, kind: 'square' }])(
    'leaves paint on the ground when its cells are gone',
    (next) => {
      expect(edited(wooded, (draft) => setGrid(draft, map, next)).zones).toBe(wooded.zones)
    },
  )
})

it('refuses a grid of a million cells', () => {
  const fine = { ...gridAcross(map, 'square', 1200), forPlayers: false }
  expect(() => setGrid(new Draft(start), map, fine)).toThrow(
    'would have 1,008,000 cells, and a map can have 100,000',
  )
})

it('reads a cell’s number as it is typed', () => {
  for (const typed of ['0304', ' 3.4', '03, 04', '０３０４'])
    expect(pinInCell(map, grid, typed).at).toEqual(centreOf(grid, [3, 4]))
  expect(cellNumber([103, 4])).toBe('103.04')
  expect(() => pinInCell(map, grid, '304')).toThrow('the column and then the row')
  expect(() => pinInCell(map, grid, '9999')).toThrow('no hex 9999')
})

it('bounds cells as their outline does, however the grid is turned', () =>
  fc.assert(
    fc.property(anyLattice, anyCells, (grid, cells) => {
      const shape = shapeOfCells(grid, cells)
      const outlined = boundsOfPoints(toPolygons(shape).flat(2))
      expect(bounds(shape)).toEqual(outlined.map((edge) => expect.closeTo(edge, 6)))
    }),
  ))

it('tells mere paint from a painted zone that the GM has named', () => {
  const shape = shapeOfCells(gridAcross({ width: 100, height: 100 }, 'square', 10), [[1, 1]])
  const { zones } = world({
    zones: {
      Forest: { shape, terrain: 'forest' },
      'Thin Veil': { shape, shift: -2 },
      Mirkwood: { shape, terrain: 'forest' },
      Marsh: { terrain: 'marsh' },
    },
  })
  expect([...zones.values()].map(isPlainPaint)).toEqual([true, true, false, false])
})
