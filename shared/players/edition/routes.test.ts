import { expect, it } from 'vitest'
import { readPoint } from '@shared/world/veil'
import { world } from '@shared/world/veil/testing/worlds'
import { playerEdition, revealedRoutes } from '.'

const across = (y: number) => [100, 900].map((x) => [x, y])
const campaign = world({
  maps: {
    world: {
      revealed: true,
      fog: { lifted: true, strokes: [{ lifts: false, radius: 30, path: [[500, 500]] }] },
    },
  },
  routes: {
    Open: { path: across(100), revealed: true, shift: -2 },
    Hidden: { path: across(300), shift: -9 },
    Misty: { path: across(500), revealed: true },
  },
})

it('gives players no line that is hidden or passes under fog between its points, and no shift', () => {
  const edition = playerEdition(campaign)
  expect([...edition.routes.keys()]).toEqual(['Open'])
  const readings = [100, 300, 600].map((y) => readPoint(edition, 'world', [500, y]).steps)
  expect(readings).toEqual([readings[2], readings[2], readings[2]])
})

it('paints only revealed lines under the fog, and without their names', () => {
  const painted = revealedRoutes(campaign.routes, campaign.maps.get('world'), 'material')
  expect(painted.map(({ id, name, shift }) => [id, name, shift])).toEqual([
    ['Open', '', 0],
    ['Misty', '', 0],
  ])
})
