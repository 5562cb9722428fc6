import { expect, it } from 'vitest'
import { shapeOfCells } from '@shared/world/grid'
import { world } from '@shared/world/veil/testing/worlds'
import { playerEdition, revealedCells } from '.'

const grid = { kind: 'flat', origin: [20, 680], size: 40, angle: 0 }
const column = (...rows) =>
  shapeOfCells(
    grid,
    rows.map((row) => [3, row]),
  )
const campaignWith = (forPlayers) =>
  world({
    maps: {
      world: {
        revealed: true,
        grid: { ...grid, forPlayers },
        fog: { strokes: [{ lifts: true, ...column(2, 3) }] },
      },
    },
    zones: {
      Seen: { revealed: true, terrain: 'forest', shape: column(2) },
      Misty: { revealed: true, terrain: 'marsh', shape: column(3, 4) },
      Secret: { terrain: 'ruins', shape: column(3) },
    },
  })

it('gives players a painted zone once the fog has left all of its cells', () => {
  expect([...playerEdition(campaignWith(true)).zones.keys()]).toEqual(['Seen'])
})

it.each([true, false])(
  'paints only revealed terrain for players, and the grid if they get it',
  (forPlayers) => {
    const { zones, maps } = campaignWith(forPlayers)
    const open = revealedCells(zones, maps.get('world'), 'material')
    expect(open.ground.map(({ terrain }) => terrain).sort()).toEqual(['forest', 'marsh'])
    expect(open.grid !== null).toBe(forPlayers)
  },
)
