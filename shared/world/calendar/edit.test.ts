import fc from 'fast-check'
import { expect, it } from 'vitest'
import { discard, edited, restoreDiscarded } from '@shared/campaign'
import { world } from '@shared/world/veil/testing/worlds'
import {
  anchored,
  bringBackAcrossCalendars,
  CALENDAR_SHAPES,
  carryDate,
  changeCalendar,
  dateOf,
  DAY,
  DEFAULT_CALENDAR,
  formatTime,
  occurrences,
  parseTime,
  withCalendarEdit,
  resolvedCalendar,
  workingCalendar,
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
      wake: { shift: -1, when: { kind: 'yearly', on: { monthId: 'month-12', day: 30 } } },
      market: { shift: 1, when: { kind: 'weekly', weekdayId: 'weekday-7' } },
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

it('carries the dates and conditions inside a plot’s steps, in the trash too', () => {
  const shorter = { ...DEFAULT_CALENDAR, months: months.map((month) => ({ ...month, days: 28 })) }
  const { clock } = campaign.settings
  const calendar = anchored(shorter, clock, dateOf(DEFAULT_CALENDAR, clock))
  const carried = edited(campaign, (draft) => {
    const step = { plotId: draft.put('plots', { name: 'Flood', start: 0 }).id, order: 1, name: 'Rise' }
    for (const id of ['kept', 'deleted'])
      draft.put('plotSteps', { ...step, id, trigger: { kind: 'date', at: at('1021-11-3 08:00') } })
    draft.put('plotSteps', { ...step, id: 'later', trigger: { kind: 'after', minutes: 40 * DAY } })
    const entry = discard(draft, 'plotSteps', ['deleted'], 0)
    changeCalendar(draft, calendar, 'dates')
    restoreDiscarded(draft, entry.id)
  })
  const { kept, deleted, later } = Object.fromEntries(carried.plotSteps)
  for (const { trigger } of [kept, deleted])
    expect(formatStamp(calendar, trigger.at)).toBe('1021-11-03 08:00')
  expect(later.trigger.minutes).toBe(40 * DAY)
})

it('keeps dates as written, and reports each one that had to move', () => {
  const shorter = custom({
    months: months.map((month) => ({ ...month, days: 28 })),
    weekdays: [{ name: 'Work' }, { name: 'Rest' }],
  })
  const { after, redated, stamp } = change(campaign, shorter, 'dates')
  expect([after.settings.clock, after.log.get('entry').at, after.bonds.get('debt').due].map(stamp)).toEqual([
    '1021-09-14 03:30',
    '1020-01-01 12:00',
    '1021-10-01 12:00',
  ])
  expect(redated.slice(-5).map(({ name, after }) => [name, after])).toEqual([
    ['mill', 'from 28 Thaw 1021, 12:00 until 1 Sowing 1021, 12:00'],
    ['murder', '28 Thaw 1021, 23:00'],
    ['wake', 'Every year on 28 Yule'],
    ['market', 'Every Rest, next on 16 Harvest 1021'],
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

/** The calendar after each of some edits in the editor. */
function revised({ settings: { calendar, clock } }, edits, date?) {
  const shown = (working, reads?) =>
    resolvedCalendar(working, (next) => anchored(next, clock, reads ?? carryDate(calendar, next, clock)))
  let working = workingCalendar(calendar, clock)
  for (const edit of edits)
    working = withCalendarEdit(working, shown(working), { ...shown(working), ...edit(shown(working)) })
  return shown(working, date)
}

const setMonth = (index, patch) => (calendar) => ({
  months: calendar.months.with(index, { ...calendar.months[index], ...patch }),
})
const rows = (redated) => redated.map(({ name, before, after }) => `${name}: ${before} > ${after}`)
const startsIn = ({ settings: { calendar }, events }, id, from, to) =>
  occurrences(calendar, events.get(id), {
    start: parseTime(calendar, from),
    end: parseTime(calendar, to),
  }).map(({ start }) => formatTime(calendar, start))

it('changes only a name when Sowing becomes Frostmelt, key by key', () => {
  const keys = [...'Frostmelt'].map((_, index) => setMonth(2, { name: 'Frostmelt'.slice(0, index + 1) }))
  const { after, redated } = change(campaign, revised(campaign, keys), 'dates')
  expect(rows(redated)).toEqual(['A month’s name: Sowing > Frostmelt'])
  expect(after.settings.calendar.equinoxes).toEqual(DEFAULT_CALENDAR.equinoxes)
})

it('keeps an event in a month that is renamed while another is put before it', () => {
  const next = revised(campaign, [
    setMonth(11, { name: 'Dark' }),
    (calendar) => ({ months: [{ ...months[0], id: 'new', name: 'Yule' }, ...calendar.months] }),
  ])
  const { after } = change(campaign, next, 'dates')
  expect(formatTime(after.settings.calendar, after.settings.clock)).toBe('14 Harvest 1021, 03:30')
  expect(startsIn(after, 'wake', '1021-1-2', '1022-1-1')).toEqual(['30 Dark 1021, 00:00'])
})

it('keeps an event on a festival that is renamed and moved', () => {
  const calendar = custom({ festivals: [{ name: 'Feast', monthId: 'month-1', afterDay: 10 }] })
  const when = { kind: 'yearly', on: { festivalId: 'festival-1' } }
  const before = world({ settings: { calendar }, events: { rite: { shift: -1, when } } })
  const next = revised(before, [
    ({ festivals }) => ({ festivals: [{ ...festivals[0], name: 'Fast', monthId: 'month-5' }] }),
  ])
  const { after, redated } = change(before, next, 'dates')
  expect(startsIn(after, 'rite', '1-1-1', '2-1-1')).toEqual(['Fast 1, 00:00'])
  expect(rows(redated)).toEqual(['A festival’s name: Feast > Fast', 'Fast: After 10 Frost > After 10 Meadow'])
})

it.each([
  [null, 'Fast 1, 00:00'],
  [{ every: 1, except: 9, unless: null, from: 1, others: [] }, '10 Frost 1, 00:00'],
])(
  'passes an event to the festival in its own one’s place, unless some years lack it (%#)',
  (leap, start) => {
    const calendar = custom({ festivals: [{ name: 'Feast', monthId: 'month-1', afterDay: 10 }] })
    const when = { kind: 'yearly', on: { festivalId: 'festival-1' } }
    const before = world({ settings: { calendar }, events: { rite: { shift: -1, when } } })
    const next = revised(before, [
      ({ festivals }) => ({ festivals: [{ ...festivals[0], id: 'new', name: 'Fast', leap }] }),
    ])
    expect(startsIn(change(before, next, 'dates').after, 'rite', '1-1-1', '2-1-1')).toEqual([start])
  },
)

it('keeps an event yearly when its month is cut short and given a leap day', () => {
  const next = revised(campaign, [
    setMonth(11, { days: 28, leap: { every: 4, except: null, unless: null, from: 0, others: [] } }),
  ])
  expect(startsIn(change(campaign, next, 'dates').after, 'wake', '1023-1-2', '1025-1-1')).toEqual([
    '28 Yule 1023, 00:00',
    '28 Yule 1024, 00:00',
  ])
})

it.each([
  // Days 44, 194 and 344 of 360 are days 36, 158 and 281 of 294.
  [1, ['Season 1/36', 'Season 3/46', 'Festival/1']],
  [2, ['Month 2/14', 'Month 7/14', 'Month 12/14']],
])('keeps yearly events at their time of year in the calendar of shape %i', (shape, days) => {
  const yearly = (month) => ({ when: { kind: 'yearly', on: { monthId: `month-${month}`, day: 14 } } })
  const before = world({ events: { early: yearly(2), middle: yearly(7), late: yearly(12) } })
  const { after } = change(before, CALENDAR_SHAPES[shape].make(), 'distances')
  expect([...after.events.values()].map(({ when: { on } }) => `${on.monthId}/${on.day}`)).toEqual(days)
})

it('keeps dates, and so the clock, in order and in step with yearly events in a calendar of fewer months', () => {
  const dates = ['1021-2-14', '1021-7-14', '1021-12-14'].map((stamp) =>
    carryDate(DEFAULT_CALENDAR, CALENDAR_SHAPES[1].make(), at(stamp)),
  )
  expect(dates.map(({ month, day }) => `${month}/${day}`)).toEqual(['1/36', '3/46', '6/1'])
})

it('keeps dates in order and in season when festival months lie elsewhere in the year', () => {
  const tendays = CALENDAR_SHAPES[2].make()
  const withFeastAt = (index) => ({
    ...DEFAULT_CALENDAR,
    months: DEFAULT_CALENDAR.months
      .toSpliced(index, 0, { ...DEFAULT_CALENDAR.months[0], name: 'Feast', days: 5, festival: true })
      .map((month, place) => ({ ...month, id: `old-${place}` })),
  })
  const carried = (from, days) =>
    days.map((day) => carryDate(from, tendays, (day - 1) * 1440)).map(({ month, day }) => `${month}/${day}`)
  // Both years have 365 days, so each day keeps its number in the year.
  expect(carried(withFeastAt(0), [1, 6, 45, 365])).toEqual(['1/1', '1/6', '2/15', '13/5'])
  expect(carried(withFeastAt(6), [180, 185, 186])).toEqual(['6/30', '7/5', '7/6'])
})

const monthsOf = (...months) =>
  custom({
    months: months.map(([name, days, festival], place) => ({ id: `new-${place}`, name, days, festival })),
    seasons: [{ start: { monthId: 'new-0', day: 1 }, sunrise: 360, sunset: 1080 }],
    equinoxes: [],
  })
const thirties = (names) => [...names].map((name) => [name, 30])
const carriedDay = (from, to, dayOfYear) => {
  const { month, day } = carryDate(from, to, (dayOfYear - 1) * 1440)
  return `${month}/${day}`
}

it('keeps the time of year when another calendar shares a month’s name by chance', () => {
  // Day 310 is 10 Mist, in the eleventh month.
  const alike = thirties(['A', 'Mist', ...'CDEFGHIJKL'])
  expect(carriedDay(DEFAULT_CALENDAR, monthsOf(...alike), 310)).toBe('11/10')
  expect(carriedDay(DEFAULT_CALENDAR, monthsOf(['Feast', 5, true], ...alike), 310)).toBe('12/10')
  const [, seasons, tendays] = CALENDAR_SHAPES.map(({ make }) => make())
  expect(carriedDay(monthsOf(['Month 1', 365]), tendays, 336)).toBe('12/6')
  // Days 355 and 362 of 365 are days 286 and 291 of 294, and five seasons take 280.
  expect([355, 362].map((day) => carriedDay(tendays, seasons, day))).toEqual(['6/6', '6/11'])
})

it('keeps the time of year in a calendar of as many months, but of other lengths', () => {
  const thirteen = monthsOf(...[...'ABCDEFGHIJKLM'].map((name) => [name, 28]))
  const twelveAndFive = custom({
    ...thirteen,
    months: [...'nopqrstuvwxyz'].map((id) => ({ id, name: id, days: id === 'z' ? 5 : 30 })),
    seasons: [{ start: { monthId: 'n', day: 1 }, sunrise: 360, sunset: 1080 }],
  })
  // Days 343, 350 and 364 of 364 are the same days of 365.
  const carried = [343, 350, 364].map((day) => carriedDay(thirteen, twelveAndFive, day))
  expect(carried).toEqual(['12/13', '12/20', '13/4'])
})

it('passes no date of every year to a leap month', () => {
  const [thirteen, lunar] = CALENDAR_SHAPES.slice(-2).map(({ make }) => make())
  expect(carriedDay(thirteen, lunar, 12 * 28 + 14)).toBe('12/14')
})

it('passes a festival to none that follows another month', () => {
  const withFestival = (calendar, id, monthId) =>
    custom({ ...calendar, festivals: [{ id, name: id, monthId, afterDay: 30 }] })
  const from = withFestival(DEFAULT_CALENDAR, 'Midsummer', 'month-7')
  // The seventh in this list is only the sixth ordinary month.
  const to = withFestival(monthsOf(['Feast', 2, true], ...thirties('ABCDEFGHIJKL')), 'Fair', 'new-6')
  expect(carriedDay(from, to, 211)).toBe('8/30')
})

it('gives an equinox back its day when a month’s length is put right', () => {
  const short = [setMonth(2, { days: 15 }), () => ({ yearZero: true })]
  expect(
    [short, [...short, setMonth(2, { days: 30 })]].map((edits) => revised(campaign, edits).equinoxes[0]),
  ).toEqual([
    { monthId: 'month-3', day: 15 },
    { monthId: 'month-3', day: 21 },
  ])
})

it('lists the weekdays that a longer month moves', () => {
  // 1,021 Frosts have each gained a day, and 1,021 is one short of a whole number of weeks.
  const { redated } = change(campaign, revised(campaign, [setMonth(0, { days: 31 })]), 'dates')
  expect(rows(redated)).toEqual([
    'Today’s weekday: Wellday > Ashday',
    'Frost: 30 days > 31 days',
    'market: Every Sunday, next on 18 Harvest 1021 > Every Sunday, next on 19 Harvest 1021',
  ])
})

it('lists the festivals and equinoxes of a month that is removed, and moves the trash too', () => {
  const calendar = custom({ festivals: [{ name: 'Feast', monthId: 'month-3', afterDay: 10 }] })
  const when = { kind: 'yearly', on: { monthId: 'month-3', day: 2 } }
  const before = edited(world({ settings: { calendar }, events: { rite: { shift: -1, when } } }), (draft) =>
    discard(draft, 'events', ['rite'], 0),
  )
  const { after, redated } = change(
    before,
    revised(before, [() => ({ months: months.toSpliced(2, 1) })]),
    'dates',
  )
  expect(rows(redated)).toEqual([
    'Sowing: 30 days > None',
    'Feast: After 10 Sowing > After 10 Blossom',
    'Equinoxes: 21 Sowing; 21 Harvest > 21 Blossom; 21 Harvest',
  ])
  const restored = edited(after, (draft) => restoreDiscarded(draft, [...after.trash.keys()][0]))
  expect(startsIn(restored, 'rite', '1-1-1', '2-1-1')).toEqual(['2 Blossom 1, 00:00'])
})

it.each(['dates', 'distances'])('gives a deleted record the %s that it would have had', (keep) => {
  const withWedding = edited(campaign, (draft) =>
    draft.put('events', { name: 'Wedding', shift: -1, when: { kind: 'once', start: at('1022-1-5') } }),
  )
  const tables = ['events', 'veilChanges', 'bonds', 'log', 'locations']
  const deleted = edited(withWedding, (draft) =>
    tables.forEach((table) => discard(draft, table, [...withWedding[table].keys()], 0)),
  )
  const longer = revised(campaign, [() => ({ months: months.map((month) => ({ ...month, days: 31 })) })])
  const [kept, { after }] = [change(withWedding, longer, keep).after, change(deleted, longer, keep)]
  const restored = edited(after, (draft) =>
    [...after.trash.keys()].reverse().forEach((id) => restoreDiscarded(draft, id)),
  )
  expect(restored).toEqual(kept)
})

it('keeps dates when a record, or the calendar itself, is brought back from before an edit', () => {
  const { after, stamp } = change(
    campaign,
    revised(campaign, [() => ({ months: months.slice(0, -1) })]),
    'dates',
  )
  const back = edited(after, (draft) => {
    bringBackAcrossCalendars(draft, campaign, 'log', 'entry')
    bringBackAcrossCalendars(draft, campaign, 'events', 'wake')
  })
  expect(stamp(back.log.get('entry').at)).toBe('1020-01-01 12:00')
  expect(back.events.get('wake').when.on).toEqual({ monthId: 'month-11', day: 30 })
  const old = edited(after, (draft) => bringBackAcrossCalendars(draft, campaign, 'settings', 'settings'))
  expect([old.settings, old.log]).toEqual([campaign.settings, campaign.log])
})

it('keeps the date typed for a moon when the clock is set in the same edit', () => {
  const typed = (calendar) => ({
    moons: [{ ...calendar.moons[0], newMoon: parseTime(calendar, '1492-1-3') }],
  })
  const next = revised(campaign, [typed], dateOf(DEFAULT_CALENDAR, at('1492-1-10')))
  expect([campaign.settings.clock, next.moons[0].newMoon].map((time) => formatStamp(next, time))).toEqual([
    '1492-01-10 12:00',
    '1492-01-03 12:00',
  ])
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
