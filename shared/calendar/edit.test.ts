import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { world } from '@shared/veil/testing/worlds'
import {
  anchored,
  carryDate,
  changeCalendar,
  dateOf,
  DAY,
  DEFAULT_CALENDAR,
  formatTime,
  parseTime,
  withMonths,
  withRecentMoons,
} from '.'
import { anyCondition, anyCustomCalendar, anyRecurrence, custom, earth } from './testing/calendars'
import { formatStamp } from './testing/stamp'

const at = (stamp) => parseTime(DEFAULT_CALENDAR, stamp)
const { months } = DEFAULT_CALENDAR

const campaign = edited(
  world({
    settings: { clock: at('1021-9-14 03:30') },
    locations: { mill: { condition: { kind: 'between', from: at('1021-2-29'), to: at('1021-2-30') } } },
    veilChanges: { murder: { locationId: 'mill', amount: -2, start: at('1021-2-30 23:00') } },
    events: {
      wake: { shift: -1, when: { kind: 'yearly', on: { month: 12, day: 30 } } },
      market: { shift: 1, when: { kind: 'weekly', weekday: 7 } },
    },
  }),
  (draft) => {
    const parties = {
      spiritId: draft.put('spirits', { name: 'Wisp' }).id,
      mortalId: draft.put('mortals', { name: 'Ada' }).id,
    }
    const dates = { since: at('1021-9-1'), due: at('1021-10-1') }
    draft.put('bonds', { id: 'debt', kind: 'pact', ...parties, ...dates })
    draft.put('bonds', { id: 'timer', kind: 'possession', system: 'veil', ...parties, ...dates })
    draft.put('log', { id: 'entry', at: at('1020-1-1'), sequence: 0, title: 'Arrived' })
  },
)

function change(before, next, keep, date = carryDate(before.settings.calendar, next, before.settings.clock)) {
  let redated
  const after = edited(
    before,
    (draft) => (redated = changeCalendar(draft, anchored(next, before.settings.clock, date), keep)),
  )
  return { after, redated, stamp: (time) => formatStamp(after.settings.calendar, time) }
}

it('keeps dates as written, and reports each one that had to move', () => {
  const shorter = custom({
    months: months.map((month) => ({ ...month, days: 28 })),
    weekdays: ['Work', 'Rest'],
  })
  const { after, redated, stamp } = change(campaign, shorter, 'dates')
  expect([after.settings.clock, after.log.get('entry').at, after.bonds.get('debt').due].map(stamp)).toEqual([
    '1021-09-14 03:30',
    '1020-01-01 12:00',
    '1021-10-01 12:00',
  ])
  expect(redated.map(({ name, after }) => [name, after])).toEqual([
    ['murder', '28 Thaw 1021, 23:00'],
    ['wake', 'Every year on 28 Yule'],
    ['market', 'Every Rest'],
    ['mill', 'from 28 Thaw 1021, 12:00 until 1 Sowing 1021, 12:00'],
    ['Wisp’s possession, due', '3 Leaffall 1021, 12:00'],
  ])
})

it('never moves the clock’s minute, on which the rule systems’ timers depend', () => {
  const { after } = change(campaign, custom({ months: months.slice(0, 10) }), 'dates')
  expect([after.settings.clock, after.bonds.get('timer').due]).toEqual([
    campaign.settings.clock,
    at('1021-10-1'),
  ])
})

it('follows a month by name when another is put before it', () => {
  const next = withMonths(DEFAULT_CALENDAR, [{ name: 'Void', days: 5, leap: null }, ...months])
  const { after, redated } = change(campaign, next, 'dates')
  expect([formatTime(after.settings.calendar, after.settings.clock), redated]).toEqual([
    '14 Harvest 1021, 03:30',
    [],
  ])
  expect(next.equinoxes.map(({ month }) => month)).toEqual([4, 10])
})

it('keeps distances when the campaign moves to Earth', () => {
  const london = earth(51.5, 0, 'Europe/London')
  const { after, stamp } = change(
    campaign,
    london,
    'distances',
    dateOf(london, parseTime(london, '1888-9-14 03:30')),
  )
  expect([after.settings.clock, after.bonds.get('debt').due].map(stamp)).toEqual([
    '1888-09-14 03:30',
    '1888-10-01 12:00',
  ])
  expect(after.veilChanges).toEqual(campaign.veilChanges)
})

it('refuses a calendar that does not reach the clock’s year', () => {
  expect(() => change(world({ settings: { clock: at('9000-1-1') } }), earth(0, 0), 'dates')).toThrow(
    'years run from',
  )
})

it('loses no record between any two calendars, and changes nothing between a calendar and itself', () => {
  const keep = fc.constantFrom('dates', 'distances')
  fc.assert(
    fc.property(
      anyCustomCalendar,
      anyCustomCalendar,
      anyCondition(0),
      anyRecurrence(0),
      keep,
      (calendar, next, condition, when, kept) => {
        const before = world({
          settings: { calendar, clock: 40 * DAY },
          zones: { fen: { condition } },
          events: { fair: { when, shift: 1 } },
          veilChanges: { rite: { zoneId: 'fen', amount: 1, start: 9 * DAY } },
        })
        const { after } = change(before, next, kept)
        expect([after.zones.get('fen').condition.kind, after.events.get('fair').when.kind]).toEqual([
          condition.kind,
          when.kind,
        ])
        expect(dateOf(after.settings.calendar, after.settings.clock).timeOfDay).toBe(
          dateOf(calendar, 40 * DAY).timeOfDay,
        )
        expect(change(before, calendar, kept).after.veilChanges).toEqual(before.veilChanges)
      },
    ),
  )
})

it('dates a moon from its last new moon', () => {
  expect(withRecentMoons(DEFAULT_CALENDAR, 100 * DAY).moons[0].newMoon).toBe(3 * 29.5 * DAY)
})
