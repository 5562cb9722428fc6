import { merge } from 'es-toolkit'
import { expect, it } from 'vitest'
import { discard, edited } from '@shared/campaign'
import { blankCampaign, importFiles } from '@shared/exchange/testing/importing'
import { playerEdition } from '@shared/players/edition'
import {
  DAY,
  dateOf,
  dayOf,
  describeRecurrence,
  formatDate,
  formatTime,
  formatYearlyDay,
  moonsAt,
  parseTime,
  weekdayName,
} from '@shared/world/calendar'
import { reachesPhase } from '@shared/world/calendar/moons'
import calendarium from './testing/calendarium.json'
import fantasy from './testing/fantasy-calendar.json'
import simple from './testing/simple-calendar.json'

async function imported(file, options?) {
  const result = await importFiles({ 'calendar.json': file }, options)
  const { settings, events } = result.campaign
  return {
    ...result,
    changes: result.calendar.changes,
    calendar: settings.calendar,
    clock: formatTime(settings.calendar, settings.clock),
    events: [...events.values()].map(({ name, when, duration, description }) =>
      [name, describeRecurrence(settings.calendar, when), `${duration / 60}h`, description]
        .filter(Boolean)
        .join(' | '),
    ),
  }
}

const newYear = (year) => ({ year, month: 0, day: 1 })
const fantasyEra = (name, year, restart = false) => ({
  name,
  date: { year, timespan: 0, day: 1 },
  settings: { restart },
})

// Each row came from running that tool's own code on the file: a year, the days into it, the date, the
// weekday, and the moon's phase, in so many parts of its cycle.
it.each([
  [
    'Fantasy Calendar',
    fantasy,
    8,
    [
      [412, 0, '1 Opening 412', undefined, 4],
      [412, 33, '9 Sedge 412', 'Dock', 4],
      [100, 24, '1 Wake 100', undefined, 4],
      [412, 77, '20 Mire 412', 'Birch', 0],
      [5, 26, '1 Sedge 5', 'Ash', 2],
      [-4, 30, '5 Sedge −4', 'Birch', 0],
    ],
  ],
  [
    'Calendarium',
    calendarium,
    24,
    [
      [88, 0, '1 Brine 88', 'Slack', 11],
      [88, 33, '15 Spray 88', 'Neap', 21],
      [101, 40, '22 Spray 101', 'Ebb', 14],
      [5, 26, '8 Spray 5', 'Flow', 0],
    ],
  ],
  [
    'Simple Calendar',
    simple,
    4,
    [
      [731, 0, '1 Gorse 731 HR', 'Holt', 3],
      [731, 74, '22 Scree 731 HR', 'Combe', 2],
      [5, 26, 'Beacon 5 HR', undefined, 0],
    ],
  ],
])('agrees with %s on dates, weekdays and moons', async (_tool, file, parts, rows) => {
  const { calendar } = await imported(file)
  const read = rows.map(([year, days]) => {
    const time = parseTime(calendar, `${year}-1-1`) + days * DAY
    const phase = Math.round(moonsAt(calendar, time)[0].age * parts) % parts
    return [
      year,
      days,
      formatDate(calendar, time),
      weekdayName(calendar, dateOf(calendar, time).weekday),
      phase,
    ]
  })
  expect(read).toEqual(rows)
})

it('takes the date and events of Fantasy Calendar, and says what it leaves out', async () => {
  const { clock, events, notices, campaign } = await imported(fantasy)
  expect(clock).toBe('5 Sedge 412, 18:30')
  expect(events).toEqual([
    'Eel fair | Every year on 7 Sedge | 72h | Smoke & eels',
    'Flood | 2 Mire 410, 00:00 | 24h',
    'Market | Every Dock | 24h',
    'Howling | Every full moon | 24h',
  ])
  expect(notices.join()).toMatch(
    /“Hush”, events that recur later.*“Unseen” is left out. It is hidden.*“Either” is left out/,
  )
  expect(JSON.stringify(campaign.settings)).not.toContain('Unseen')
})

// From running that tool's own code: the weekday of the file's date, and the days since the new moon.
it.each([
  ['400,!100,4', false, 'Elm', 16.7],
  ['5,3', false, 'Ash', 3.9],
  ['5,3', true, 'Dock', 3.9],
  ['!6,!10,2', false, 'Elm', 9.4],
])(
  'counts the leap day %s of a year 0 as Fantasy Calendar does',
  async (interval, intercalary, weekday, days) => {
    const file = structuredClone(fantasy)
    file.static_data.settings.year_zero_exists = true
    file.static_data.year_data.leap_days = [{ name: 'Long day', timespan: 1, day: 21, interval, intercalary }]
    const { calendar, campaign } = await imported(file)
    const { clock } = campaign.settings
    expect(weekdayName(calendar, dateOf(calendar, clock).weekday)).toBe(weekday)
    expect(moonsAt(calendar, clock)[0].age * 17.3).toBeCloseTo(days)
  },
)

it.each([
  ['hide_moons', 'Pale'],
  ['hide_eras', 'Exile'],
])('leaves out what Fantasy Calendar’s %s keeps from players', async (setting, name) => {
  const stored = async (isHidden) => {
    const file = structuredClone(fantasy)
    file.static_data.eras = [fantasyEra('Exile', 400, true)]
    file.static_data.settings[setting] = isHidden
    return JSON.stringify((await imported(file)).campaign.settings)
  }
  expect(await stored(false)).toContain(name)
  expect(await stored(true)).not.toContain(name)
})

// Fantasy Calendar shows the plain year in an era that does not restart.
it.each([
  [[fantasyEra('Dawn', 1), fantasyEra('Dusk', 300)], '412'],
  [[fantasyEra('Dawn', 100, true), fantasyEra('Dusk', 300)], '412'],
  [[fantasyEra('Dawn', 100), fantasyEra('Dusk', 400, true)], '13 Dusk'],
  [[fantasyEra('Dawn', 1), fantasyEra('Dusk', 500)], '412 Dawn'],
])('dates today in no era of Fantasy Calendar’s that is over: %#', async (eras, year) => {
  const { clock } = await imported({ ...fantasy, static_data: { ...fantasy.static_data, eras } })
  expect(clock).toBe(`5 Sedge ${year}, 18:30`)
})

it.each([
  [[{ name: 'Dawn', date: newYear(1) }], '88 Dawn'],
  [[{ name: 'Dawn', date: newYear(1), end: newYear(50) }], '88'],
  [
    [
      { name: 'Dawn', date: newYear(1) },
      { name: 'Dusk', date: newYear(50) },
    ],
    '88',
  ],
])('dates today in no era of Calendarium’s that is over: %#', async (eras, year) => {
  const { clock } = await imported({ ...calendarium, static: { ...calendarium.static, eras } })
  expect(clock).toBe(`4 Spray ${year}, 12:00`)
})

// By its source, 4 Spray 88 comes after 87 × 59 + 22 days and ⌊(87 + offset) / 5⌋ leap days, and the count of
// weekdays starts at Slack. After an era that cuts the year 49 short, that count takes 88 for the year 39.
it.each([
  [0, [], 'Slack', 5172],
  [3, [], 'Neap', 5173],
  [0, [{ name: 'Dusk', date: newYear(49), endsYear: true }], 'Flow', 5172],
])(
  'has Calendarium’s weekday and moon today, with leap days offset by %i: %#',
  async (offset, eras, weekday, days) => {
    const leapDays = [{ name: 'Spare', timespan: 1, offset, interval: [{ interval: 5 }] }]
    const file = { ...calendarium, static: { ...calendarium.static, leapDays, eras } }
    const { calendar, clock } = (await imported(file)).campaign.settings
    expect(weekdayName(calendar, dateOf(calendar, clock).weekday)).toBe(weekday)
    expect(moonsAt(calendar, clock)[0].age * 13.7).toBeCloseTo((days - 2.5) % 13.7)
  },
)

it('takes those of Calendarium', async () => {
  const { clock, events, notices } = await imported(calendarium)
  expect(clock).toBe('4 Spray 88, 12:00')
  expect(events).toEqual(['Regatta | 20 Spray 88, 00:00 | 120h', 'Tithe | Day 5 of every month | 24h'])
  expect(notices).toContain('The event “Someday” is left out. It has no date.')
})

it('ignores an end that was removed in Calendarium', async () => {
  const events = ['Range', 'Date'].map((type) => ({ ...calendarium.events[0], id: type, type }))
  expect((await imported({ ...calendarium, events })).events).toEqual([
    'Regatta | 20 Spray 88, 00:00 | 120h',
    'Regatta | 20 Spray 88, 00:00 | 24h',
  ])
})

it.each([
  [[88, null], 1, ['Fair | Every year on 5 Spray | 24h']],
  [[80, null], [0, null], ['Fair | Day 5 of every month | 24h']],
  [[89, null], 1, []],
  [[80, 90], 1, []],
  [[null, null], [1, null], []],
])(
  'takes a Calendarium event of years %j and months %j if it always recurs now',
  async (year, month, expected) => {
    const events = [{ name: 'Fair', type: 'Recurring', date: { year, month, day: 5 } }]
    const result = await imported({ ...calendarium, events })
    expect(result.events).toEqual(expected)
    expect(result.notices.join()).toMatch(expected.length > 0 ? /years before it too/ : /“Fair” is left out/)
  },
)

it('takes those of Simple Calendar', async () => {
  const { clock, events } = await imported(simple)
  expect(clock).toBe('7 Heath 731 HR, 09:00')
  // The 10th of Heath is a Crag.
  expect(events).toEqual(['Watch | Every Holt at 20:00 | 6h | On the tor'])
})

it('lets a leap day in mid-month take a number, in the years that have it', async () => {
  const file = structuredClone(fantasy)
  file.static_data.year_data.leap_days = [
    { name: 'Hush', timespan: 3, intercalary: true, day: 10, interval: '2' },
  ]
  const { calendar } = await imported(file)
  const fromTenth = (year) =>
    [1, 2, 13].map((days) => formatDate(calendar, parseTime(calendar, `10 Sedge ${year}`) + days * DAY))
  expect(fromTenth(8)).toEqual(['Hush 8', '12 Sedge 8', '23 Sedge 8'])
  expect(fromTenth(9)).toEqual(['11 Sedge 9', '12 Sedge 9', '23 Sedge 9'])
  const retyped = ['11 Sedge 8', '12 Sedge 8', '24 Sedge 8'].map((text) =>
    formatDate(calendar, parseTime(calendar, text)),
  )
  expect(retyped).toEqual(['Hush 8', '12 Sedge 8', '24 Sedge 8'])
})

it('lets a leap day open the year, and take the first number', async () => {
  const file = structuredClone(fantasy)
  file.static_data.year_data.timespans[0].type = 'month'
  file.static_data.year_data.leap_days = [
    { name: 'Dawn', timespan: 0, intercalary: true, day: 0, interval: '1' },
  ]
  const { calendar } = await imported(file)
  const first = parseTime(calendar, 'Dawn 9')
  expect([-1, 1].map((days) => formatDate(calendar, first + days * DAY))).toEqual([
    '20 Mire 8',
    '2 Opening 9',
  ])
})

it.each([
  [undefined, '4 Spray 88, 12:00', '2 Foam 88, 12:00'],
  // Day 21 of 360 is day 4 of 59.
  ['dates', '1 Brine 1, 12:00', '4 Brine 1, 12:00'],
])('carries the campaign’s own dates, keeping %s', async (keep, now, wake) => {
  const into = edited(blankCampaign(), (draft) =>
    draft.put('events', {
      name: 'Wake',
      when: { kind: 'once', start: draft.campaign.settings.clock + 20 * DAY },
    }),
  )
  const { clock, events, changes } = await imported(calendarium, { into, keep })
  expect([clock, events[0]]).toEqual([now, `Wake | ${wake} | 24h`])
  expect(changes).toContainEqual({ name: 'Wake', before: '21 Frost 1, 12:00', after: wake })
  expect(changes).toContainEqual({ name: 'Frost', before: '30 days', after: 'None' })
})

it.each([fantasy, calendarium, simple])(
  'changes nothing the second time, though play has gone on',
  async (file) => {
    const into = edited((await imported(file)).campaign, (draft) => {
      draft.updateSettings({ clock: 40 * DAY })
      for (const id of draft.campaign.events.keys()) draft.update('events', id, { shift: -2 })
    })
    const { diff, changes } = await imported(file, { into })
    expect([diff, changes]).toEqual([[], []])
  },
)

it('leaves a deleted event in the trash', async () => {
  const into = edited((await imported(simple)).campaign, (draft) => {
    const [watch] = draft.campaign.events.keys()
    discard(draft, 'events', [watch], 0)
  })
  const { diff, notices } = await imported(simple, { into })
  expect(diff).toEqual([])
  expect(notices).toContain('The event “Watch” is in the trash here, and stays there.')
})

// Simple Calendar's moon is new while the days since 4 Gorse 700, plus the adjustment, are from 0 to under 1,
// and full from 10 to under 11.
it.each([
  [0, [4, 14]],
  [0.5, [4, 14]],
  [1, [3, 13]],
  [-0.25, [5, 15]],
])('has new and full moons on Simple Calendar’s days, adjusted by %s', async (adjustment, expected) => {
  const file = structuredClone(simple)
  file.calendars[0].moons[0].cycleDayAdjust = adjustment
  const { calendar } = await imported(file)
  const eve = dayOf(calendar, parseTime(calendar, '1 Gorse 700')) - 1
  const days = Array.from({ length: 20 }, (_, index) => index + 1)
  const daysOf = (phase) => days.filter((day) => reachesPhase(calendar, calendar.moons[0], phase, eve + day))
  expect(['new', 'full'].flatMap(daysOf)).toEqual(expected)
})

// Its own Golarion calendars have such a moon.
it.each([
  [732, 700],
  [733, 732],
])('counts a Simple Calendar moon that is set back every 4 years, in %i from %i', async (year, from) => {
  const [reset, steady] = await Promise.all(
    [{ yearReset: 'x-years', yearX: 4 }, { year: from }].map(async (start) => {
      const file = structuredClone(simple)
      file.calendars[0].currentDate.year = year
      Object.assign(file.calendars[0].moons[0].firstNewMoon, start)
      const { calendar, clock } = (await imported(file)).campaign.settings
      return moonsAt(calendar, clock)[0].age * 20
    }),
  )
  expect(reset).toBeCloseTo(steady, 0)
})

// Its own Greyhawk calendar dates Luna so. Its `dateToDays` takes the nearest month that there is.
it.each([
  [-1, 0],
  [99, simple.calendars[0].months.length - 1],
])('counts a Simple Calendar moon that is new in month %i from month %i', async (given, meant) => {
  const [moons, expected] = await Promise.all(
    [given, meant].map(async (month) => {
      const file = structuredClone(simple)
      Object.assign(file.calendars[0].moons[0].firstNewMoon, { month, day: 0 })
      return (await imported(file)).calendar.moons
    }),
  )
  expect(moons).toHaveLength(1)
  expect(moons).toEqual(expected)
})

it('gives its whole day to an all-day note that ends before it starts', async () => {
  const file = structuredClone(simple)
  const { noteData } = file.notes.hill[0].flags['foundryvtt-simple-calendar']
  noteData.allDay = true
  noteData.endDate.day = 1
  expect((await imported(file)).events).toEqual(['Watch | Every Holt | 24h | On the tor'])
})

const varied = (file, change) => merge(structuredClone(file), change)
const variedSimple = (change) => varied(simple, { calendars: [change] })

// From running that tool's own code: the weekday of the file's date, and the whole days since the new moon.
// Its moon was adjusted by a millionth of a day, since its division can fall just short of a whole one.
it.each([
  [731, 0, 731, 'none', 3, 'Crag', 9],
  [1, 0, 732, 'none', 3, 'Holt', 1],
  [705, 3, 731, 'none', 3, 'Fell', 4],
  [2, 3, 733, 'leap-year', 3, 'Holt', 1],
  [0, 0, -3, 'none', 3, 'Dale', 2],
  [0, 0, 731, 'none', -1, 'Holt', 9],
])(
  'agrees with Simple Calendar today, with leap years from %i and a year zero of %i, in %i: %#',
  async (startingYear, yearZero, year, yearReset, day, weekday, days) => {
    const file = variedSimple({
      leapYear: { startingYear },
      year: { yearZero },
      currentDate: { year },
      moons: [{ firstNewMoon: { yearReset, day } }],
    })
    const { calendar, clock } = (await imported(file)).campaign.settings
    expect(weekdayName(calendar, dateOf(calendar, clock).weekday)).toBe(weekday)
    expect(Math.floor(moonsAt(calendar, clock)[0].age * 20 + 0.5)).toBe(days)
  },
)

// Fantasy Calendar counts an era from 0 if there is a year 0, and afresh only if it restarts.
it.each([
  [fantasyEra('Exile', 400, true), true, '12 Exile'],
  [{ ...fantasyEra('Exile', 1), settings: { ends_year: true } }, false, '412'],
])('numbers the years of an era as Fantasy Calendar does: %#', async (era, year_zero_exists, year) => {
  const file = varied(fantasy, { static_data: { eras: [era], settings: { year_zero_exists } } })
  expect((await imported(file)).clock).toBe(`5 Sedge ${year}, 18:30`)
})

it.each([
  [{ allow_view: true }, true],
  [{ allow_view: false }, false],
  [{ allow_view: true, only_backwards: true }, false],
  [{ allow_view: true, only_reveal_today: true }, false],
])('gives players an era to come only if Fantasy Calendar does: %j', async (settings, isShown) => {
  const tomorrow = { ...fantasyEra('Ruin', 412, true), date: { year: 412, timespan: 3, day: 6 } }
  const eras = [fantasyEra('Exile', 400, true), tomorrow]
  const { calendar } = await imported(varied(fantasy, { static_data: { eras, settings } }))
  expect(calendar.eras.map(({ name }) => name)).toEqual(isShown ? ['Exile', 'Ruin'] : ['Exile'])
})

it('leaves out a time of day that is hidden from players', async () => {
  const { clock } = await imported(varied(fantasy, { static_data: { settings: { hide_clock: true } } }))
  expect(clock).toBe('5 Sedge 412, 12:00')
})

it.each([fantasy, calendarium, simple])('gives players none of the events', async (file) => {
  const { campaign } = await imported(file)
  expect(campaign.events.size).toBeGreaterThan(0)
  const edition = playerEdition(campaign)
  expect([edition.events.size, edition.settings.calendarSource]).toEqual([0, undefined])
})

const fantasyEquinox = (event, rest = {}) => {
  const conditions = [['Month', '0', ['1']], ['&&'], ['Day', '0', ['2']]]
  return varied({ ...fantasy, events: [{ name: 'Equinox', data: { conditions }, ...event }] }, rest)
}
const simpleNote = (noteData, rest = {}) =>
  varied(simple, { notes: { hill: [{ flags: { 'foundryvtt-simple-calendar': { noteData } }, ...rest }] } })
const simpleEquinox = (ownership) => simpleNote({ repeats: 3 }, { name: 'Equinox', ownership })
const secrets = (hide) => ({ categories: [{ id: 7, name: 'Dark Rites', category_settings: { hide } }] })

it.each([
  [1, fantasyEquinox({ event_category_id: 'dark-rites' }, secrets(false))],
  [0, fantasyEquinox({ event_category_id: 'dark-rites' }, secrets(true))],
  [0, fantasyEquinox({ event_category_id: 7 }, secrets(true))],
  [0, fantasyEquinox({ settings: { hide: true } })],
  [0, fantasyEquinox({ settings: { hide_full: true } })],
  [0, fantasyEquinox({}, { static_data: { settings: { hide_events: true } } })],
  [1, simpleEquinox({})],
  [1, simpleEquinox({ default: 2, gm: 3 })],
  [1, simpleEquinox({ default: 0, gm: 3, ann: 2 })],
  [0, simpleEquinox({ default: 0, gm: 3 })],
  [0, simpleEquinox({ gm: 3, ann: 2, bo: 0 })],
])('gives players %i equinoxes, as the other tool shows or hides the event: %#', async (count, file) => {
  const { campaign, events } = await imported(file)
  expect(events.join()).toContain('Equinox | Every year')
  expect(playerEdition(campaign).settings.calendar.equinoxes).toHaveLength(count)
})

const seasonStarts = async (file) => {
  const { calendar } = await imported(file)
  return calendar.seasons.map(({ start }) => formatYearlyDay(calendar, start))
}

// From running each tool's own code on the file's year.
it.each([
  [0, [20, 20, 19], ['14 Spray', '13 Foam', '15 Brine']],
  [2.5, [14.8, 14.8, 14.8, 14.9], ['3 Brine', '18 Brine', '14 Spray', '7 Foam']],
])('starts seasons by length when Calendarium does, offset by %s', async (offset, lengths, starts) => {
  const seasonal = { type: 'Periodic', offset, seasons: lengths.map((duration) => ({ duration })) }
  expect(await seasonStarts({ ...calendarium, seasonal })).toEqual(starts)
})

it.each([
  [0, ['17 Rush', '1 Mire']],
  [2.5, ['19 Rush', '4 Mire']],
])('starts seasons by length when Fantasy Calendar does, offset by %s', async (season_offset, starts) => {
  const time = { sunrise: { hour: 6, minute: 0 }, sunset: { hour: 18, minute: 0 } }
  const seasons = {
    global_settings: { season_offset },
    data: Array(2).fill({ transition_length: 39.3, time }),
  }
  expect(await seasonStarts(varied(fantasy, { static_data: { seasons } }))).toEqual(starts)
})

it('starts a season on the festival before its month, as Calendarium does', async () => {
  const file = varied(calendarium, {
    static: { months: [{}, { type: 'intercalary' }] },
    seasonal: {
      type: 'Dated',
      seasons: [
        { month: 0, day: 1 },
        { month: 2, day: 1 },
      ],
    },
  })
  expect(await seasonStarts(file)).toEqual(['1 Brine', '1 Spray'])
})

// Its source returns `firstWeekDay` for the year 1 before it looks at the offset.
it('has Calendarium’s weekday in the year 1, which no offset moves', async () => {
  const { calendar, campaign } = await imported(
    varied(calendarium, { static: { offset: 1 }, current: newYear(1) }),
  )
  expect(weekdayName(calendar, dateOf(calendar, campaign.settings.clock).weekday)).toBe('Slack')
})

const recurring = (month, day) => ({
  ...calendarium,
  events: [{ name: 'Fair', type: 'Recurring', date: { year: null, month, day } }],
})

// Calendarium tests each day of a month against the range, so none runs into the next month.
it.each([
  [0, [17, 25], 'Every year on 17 Brine', 3],
  [0, null, 'Every year on 1 Brine', 19],
  [2, [null, null], 'Every year on 1 Foam', 18],
  [null, [20, 40], 'Day 20 of every month', 4],
])('keeps a Calendarium event of month %j and days %j within the month', async (month, day, when, days) =>
  expect((await imported(recurring(month, day))).events).toEqual([`Fair | ${when} | ${days * 24}h`]),
)

it('ends a range of days with its month, as Fantasy Calendar does', async () => {
  const conditions = [['Month', '0', ['1']], ['&&'], ['Day', '2', ['20']], ['&&'], ['Day', '3', ['30']]]
  const { events } = await imported({ ...fantasy, events: [{ name: 'Fair', data: { conditions } }] })
  expect(events).toEqual(['Fair | Every year on 20 Rush | 48h'])
})

const styled = (settings) =>
  varied(fantasy, { static_data: { eras: [{ ...fantasyEra('Exile', 1), settings }] } })
const fullFirst = ['full', 'new'].map((icon) => ({ icon, length: 10 }))

it.each([
  ['ways of writing the year', styled({ use_custom_format: true })],
  ['era is not an event', styled({ show_as_event: true })],
  ['time zones', varied(fantasy, { static_data: { seasons: { locations: [{}] } } })],
  [
    'change its phase',
    varied(fantasy, { events: [{ data: { overrides: { moons: { 0: { override_phase: true } } } } }] }),
  ],
  ['start once in each cycle', fantasy],
  [
    'events that recur later',
    varied(fantasy, { static_data: { year_data: { leap_days: [{}, { not_numbered: true }] } } }),
  ],
  ['in your notes', varied(calendarium, { path: ['/'] })],
  ['labelling days', varied(calendarium, { static: { dayDisplayCallback: 'return day' } })],
  ['as in its heading', varied(calendarium, { static: { eras: [{ date: newYear(50) }] } })],
  ['skip the festivals', varied(calendarium, { static: { months: [{ type: 'intercalary' }] } })],
  ['“Regatta” is left out. It has no date', varied(calendarium, { events: [{ type: 'Undated' }] })],
  [
    '“Regatta” is left out. It repeats',
    varied(calendarium, { events: [{ type: 'Range', date: { year: null } }] }),
  ],
  ['every year but the first', varied(calendarium, { static: { offset: 1 } })],
  ['“Fair” does not last longer in leap years', recurring(1, null)],
  ['“Fair” runs on past the end of the shorter months', recurring(null, [17, 20])],
  ['grid shows fewer', recurring(0, [null, null])],
  ['not marked as recurring', varied(calendarium, { events: [{}, { type: 'Date' }] })],
  ['“Watch” does not also come on festivals', simple],
  ['“Watch” ends before it starts', simpleNote({ repeats: 0, endDate: { day: 1 } })],
  ['phases of its own', variedSimple({ moons: [{ phases: fullFirst }] })],
  ['from before its years', variedSimple({ year: { prefix: 'Anno' } })],
  ['start at 1', variedSimple({ months: [{ numericRepresentationOffset: -1 }] })],
  [
    'a little every day',
    variedSimple({ seasons: [{ sunsetTime: 60_000 }, { startingMonth: 2, sunsetTime: 70_000 }] }),
  ],
  ['cannot open the calendar', varied(simple, { permissions: { viewCalendar: { player: false } } })],
])('reports a setting that has no like here: %s', async (words, file) =>
  expect((await imported(file)).notices.join()).toContain(words),
)

const withMonths = (months) => ({ ...calendarium, static: { ...calendarium.static, months } })
const [brine] = calendarium.static.months

it.each([
  [{ months: ['Brine'] }, 'is not a file that Veilkeeper imports'],
  [{ static_data: {} }, 'In the Fantasy Calendar file: static_data.year_data'],
  [{ calendars: [], defaultCalendar: null }, 'Its list of calendars is empty'],
  [withMonths([]), 'Its calendar has no months'],
  [withMonths([{ ...brine, length: 1e9 }]), '“Brine” is too long'],
  [withMonths(Array(1000).fill(brine)), 'has more than 200 entries'],
  [withMonths([brine]), 'has no day 4 of month 2'],
])('refuses a file that holds no calendar, and says why', (file, reason) =>
  expect(imported(file)).rejects.toThrow(reason),
)

it('refuses an iCalendar file, which would otherwise be read as a statblock', () =>
  expect(importFiles({ 'game.ics': 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR' })).rejects.toThrow(
    'game.ics is not a file that Veilkeeper imports',
  ))

it.each([{ numberOfDays: 5000 }, { numberOfLeapYearDays: 5000 }])(
  'names a month that is too long (%o)',
  (lengths) => {
    const file = structuredClone(simple)
    Object.assign(file.calendars[0].months[0], lengths)
    return expect(importFiles({ 'a.json': file })).rejects.toThrow(
      'The month “Gorse” is too long. A month can have at most 1,000 days.',
    )
  },
)
