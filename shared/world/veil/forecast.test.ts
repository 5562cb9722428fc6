import { expect, it } from 'vitest'
import { DAY } from '@shared/world/calendar'
import { fallingTo, forecast, nextOpening, thinnestFirst } from '.'
import { pin, square, world } from './testing/worlds'

const YEAR = { start: 0, end: 360 * DAY }
const eclipse = 200 * DAY + 3 * 60 + 11

const vale = world({
  zones: {
    mist: {
      shift: -1,
      shape: square(0, 0, 10),
      condition: { kind: 'between', from: eclipse, to: eclipse + 1 },
    },
  },
  locations: {
    town: { base: 'town' },
    moor: {},
    heath: {},
    marsh: { pin: pin(5, 5) },
    cave: { dark: true },
    abbey: { holy: true, shift: 1 },
  },
  events: { eclipse: { shift: -4, when: { kind: 'once', start: eclipse }, duration: 7 } },
})
const year = (onProgress?) =>
  forecast(vale, { ...YEAR, by: 'day', locationIds: [...vale.locations.keys()] }, onProgress)

it('keeps the locations that will fall to a DC, whatever they are at first', () => {
  // In the Witching Hour under the eclipse, time takes off its limit of 4: wilderness is 6, and 5 in the mist.
  const kept = (dc) => [...fallingTo(year(), dc).outlooks.keys()]
  expect([kept(4), kept(5), kept(6)]).toEqual([[], ['marsh'], ['moor', 'heath', 'marsh', 'cave']])
})

it('never misses a seven-minute eclipse in a year of days', () => {
  const { lows, lowsAt } = year().outlooks.get('town')
  expect([lows.length, lows[199], lows[200], lowsAt[200], lows[201]]).toEqual([360, 16, 14, eclipse, 16])
})

it('puts the thinnest place and time first, and of equals the soonest', () => {
  const [first, second] = thinnestFirst(year())
  expect(first).toMatchObject({ locationId: 'marsh', stretch: { dc: 5, start: eclipse, end: eclipse + 1 } })
  expect(second).toMatchObject({
    locationId: 'moor',
    stretch: { dc: 6, start: 80 * DAY + 180, end: 80 * DAY + 240 },
  })
})

it('works out alike locations once, and reports progress', () => {
  const progress = []
  const { outlooks } = year((done) => progress.push(done * 6))
  expect(outlooks.get('moor')).toBe(outlooks.get('heath'))
  expect(progress).toEqual([0, 1, 3, 4, 5])
})

it('finds the next opening, which holy ground bars unless the spirit is exempt', () => {
  const opening = (locationId, highestDc, holyExempt = false) =>
    nextOpening(vale, { start: 720, end: YEAR.end, locationId, highestDc, holyExempt })
  expect(opening('town', 17)).toMatchObject({ dc: 17, start: 18 * 60, end: DAY + 6 * 60 })
  expect(opening('town', 13)).toBeNull()
  expect(opening('abbey', 20)).toBeNull()
  expect(opening('abbey', 20, true)).toMatchObject({ start: 720 })
})

it('refuses an empty or endless span', () => {
  expect(() => forecast(vale, { start: 5, end: 5, by: 'day', locationIds: [] })).toThrow(
    'must end after it starts',
  )
  expect(() => forecast(vale, { start: 0, end: 1e10, by: 'day', locationIds: [] })).toThrow(
    'at most 1000 days',
  )
})
