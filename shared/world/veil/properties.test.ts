import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DAY, parseTime } from '@shared/world/calendar'
import { anyCustomCalendar, earth } from '@shared/world/calendar/testing/calendars'
import { forecast, readLocation, siteOfLocation, timeline } from '.'
import { anyWorld } from './testing/any-world'
import { plainScan } from './testing/plain-scan'

const crowded = anyWorld(anyCustomCalendar, 0, 40)
const time = fc.integer({ min: -DAY, max: 2 * DAY })

it('the indexed reading equals a plain scan of all zones', () => {
  fc.assert(
    fc.property(crowded, time, (world, at) => {
      for (const id of world.locations.keys())
        expect(readLocation(world, id, at)).toEqual(plainScan(world)(id, at))
    }),
  )
})

it('the counted steps add up to the DC, which is never below 0', () => {
  fc.assert(
    fc.property(crowded, time, (world, at) => {
      for (const id of world.locations.keys()) {
        const { value, steps } = readLocation(world, id, at)
        expect(steps.reduce((sum, step) => sum + (step.counted ? step.value : 0), 0)).toBe(value)
        expect(value).toBeGreaterThanOrEqual(0)
      }
    }),
  )
})

function expectExactForecast(world, by) {
  const start = world.settings.clock
  const span = { start, end: start + 2 * DAY }
  const { columns, outlooks } = forecast(world, { ...span, by, locationIds: [...world.locations.keys()] })
  expect([start, ...columns.map(({ end }) => end)]).toEqual([
    ...columns.map((column) => column.start),
    span.end,
  ])
  for (const [id, { lows, lowsAt, thinnest }] of outlooks) {
    const readings = Array.from({ length: 2 * DAY }, (_, minute) => readLocation(world, id, start + minute))
    const dcs = readings.map(({ value }) => value)
    const stretches = timeline(world, siteOfLocation(world, id), span)
    expect(stretches.map(({ start, end, dc, holy }) => `${dc}${holy}`.repeat(end - start)).join('')).toBe(
      readings.map(({ value, holy }) => `${value}${holy}`).join(''),
    )
    const cells = columns.map((column) => dcs.slice(column.start - start, column.end - start))
    expect([...lows]).toEqual(cells.map((cell) => Math.min(...cell)))
    expect([...lowsAt]).toEqual(
      cells.map((cell, index) => columns[index].start + cell.indexOf(Math.min(...cell))),
    )
    expect(thinnest.start).toBe(start + dcs.indexOf(Math.min(...dcs)))
  }
}

const by = fc.constantFrom('hour', 'day')

it('the forecast equals minute-by-minute readings', () => {
  fc.assert(fc.property(anyWorld(anyCustomCalendar, 0, 5), by, expectExactForecast), { numRuns: 40 })
})

it.each([
  ['an eclipse', earth(64.15, -21.94), '2026-8-11 20:07'],
  ['a Witching Hour that comes twice', earth(60.17, 24.94, 'Europe/Helsinki'), '2026-10-24 12:00'],
  ['a Witching Hour that never comes', earth(60.17, 24.94, 'Europe/Helsinki'), '2026-3-28 12:00'],
  ['a day with no midnight', earth(-23.55, -46.63, 'America/Sao_Paulo'), '2018-11-3 12:00'],
  ['the end of a polar night', earth(69.65, 18.96, 'Europe/Oslo'), '2026-1-14 09:00'],
])('the forecast equals minute-by-minute readings on Earth, through %s', (_, calendar, from) => {
  fc.assert(
    fc.property(anyWorld(fc.constant(calendar), parseTime(calendar, from), 5), by, expectExactForecast),
    { numRuns: 5 },
  )
})
