import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { DAY } from '@shared/base/time'
import { bandsOf, cutIntoCells, fromPixel, routeAt, routesOn } from '@shared/world/maps'
import { courseOf, dailyLows, forecast, readLocation, readPoint, readSite, siteOfMap } from '.'
import { pin, world } from './testing/worlds'

const through = (...numbers: number[]) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]))

const campaign = world({
  settings: { base: 20 },
  locations: { On: { pin: pin(30, 10) }, Off: { pin: pin(30, 10.01) }, Cellar: { parentId: 'On' } },
  routes: {
    Ley: { kind: 'ley line', path: through(0, 0, 100, 0), width: 20, shift: -3 },
    Loop: { name: '', kind: 'border', path: through(70, -50, 70, 50, 72, 50, 72, -50), width: 8, shift: 5 },
    Dream: { path: through(0, 200, 100, 200), shift: -7, face: 'spirit' },
    Street: { path: through(0, 300, 50, 300, 50, 350) },
    Bend: { kind: 'river', path: through(0, 400, 50, 420, 100, 400) },
  },
})
const bare = readPoint(campaign, 'world', [500, 500]).value
const shiftAt = (x, y, face?) => readPoint(campaign, 'world', [x, y], undefined, face).value - bare

it('shifts the Veil within half its width, round its ends too, and on its own face', () => {
  expect([shiftAt(30, -10), shiftAt(30, -10.01), shiftAt(106, 8), shiftAt(108, 8)]).toEqual([-3, 0, -3, 0])
  expect([shiftAt(50, 200), shiftAt(50, 200, 'spirit')]).toEqual([0, -7])
  expect(readSite(campaign, siteOfMap(campaign, 'world')).value).toBe(bare)
})

it('is one step of the working for each line, however often it passes', () => {
  expect(readPoint(campaign, 'world', [71, 0]).steps.slice(1, 3)).toMatchObject([
    { label: 'Ley', value: -3, counted: true },
    { label: 'Border', value: 5, counted: true },
  ])
  expect(shiftAt(71, 0)).toBe(2)
  expect(readLocation(campaign, 'Cellar').value).toBe(bare - 3)
})

it('parts places in forecasts and daily lows, and an edit to it is seen at once', () => {
  const { outlooks } = forecast(campaign, { start: 0, end: DAY, by: 'day', locationIds: ['Off', 'On'] })
  expect(outlooks.get('On').thinnest.dc - outlooks.get('Off').thinnest.dc).toBe(-3)
  const gap = (of) => dailyLows(of)('On', 1).dc - dailyLows(of)('Off', 1).dc
  expect(gap(campaign)).toBe(-3)
  expect(gap(edited(campaign, (draft) => draft.update('routes', 'Ley', { shift: -5 })))).toBe(-5)
})

it('cuts the shading so that every pixel reads as its cell does', () => {
  const frame = { extent: [-20, -60, 120, 60], width: 70, height: 60 }
  const routes = routesOn(campaign.routes, campaign.maps.get('world'), 'material')
  const { index, samples } = cutIntoCells(bandsOf(routes), frame)
  const middle = (pixel) => fromPixel(frame, [(pixel % 70) + 0.500318, Math.floor(pixel / 70) + 0.500318])
  expect([...index].map((cell) => shiftAt(...samples[cell].at))).toEqual(
    [...index].map((_, pixel) => shiftAt(...middle(pixel))),
  )
  expect(samples).toHaveLength(4)
})

it('curves through its points, keeps a street corner square, and is found where it is drawn', () => {
  const [street, bend] = ['Street', 'Bend'].map((id) => campaign.routes.get(id))
  expect(courseOf(street)).toEqual(street.path)
  expect(courseOf(bend)).toEqual(expect.arrayContaining(bend.path))
  expect(courseOf(bend).filter(([x, y]) => y > 420 - 0.4 * Math.abs(x - 50) + 1).length).toBeGreaterThan(2)
  expect([302, 304].map((y) => routeAt([street, bend], [20, y], 3))).toEqual([street, undefined])
})
