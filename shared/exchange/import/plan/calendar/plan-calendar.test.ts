import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { blankCampaign, importFiles } from '@shared/exchange/testing/importing'
import {
  anchored,
  carryDate,
  changeCalendar,
  DAY,
  describeRecurrence,
  formatTime,
  formatYearlyDay,
  moonsAt,
  parseTime,
} from '@shared/world/calendar'
import calendarium from '../../formats/calendars/testing/calendarium.json'
import fantasy from '../../formats/calendars/testing/fantasy-calendar.json'
import simple from '../../formats/calendars/testing/simple-calendar.json'

const names = (parts) => parts.map(({ name }) => name)

function changed(value, change) {
  const copy = structuredClone(value)
  change(copy)
  return copy
}

/** Imports a file, and checks that doing so once more would change nothing. */
async function imported(file, into?, keep?) {
  const result = await importFiles({ 'calendar.json': file }, { into, keep })
  const again = await importFiles({ 'calendar.json': file }, { into: result.campaign, keep })
  expect([again.diff, again.calendar.changes]).toEqual([[], []])
  const { calendar, clock } = result.campaign.settings
  return {
    ...result,
    changes: result.calendar.changes,
    calendar,
    clock: formatTime(calendar, clock),
    events: [...result.campaign.events.values()].map(({ name, when, description }) =>
      [name, describeRecurrence(calendar, when), description].filter(Boolean).join(' | '),
    ),
  }
}

const withCalendar = (campaign, change) =>
  edited(campaign, (draft) => {
    const { calendar: old, clock } = campaign.settings
    const calendar = changed(old, change)
    changeCalendar(draft, anchored(calendar, clock, carryDate(old, calendar, clock)), 'dates')
  })

const withRegatta = (campaign, patch) =>
  edited(campaign, (draft) => draft.update('events', [...campaign.events.keys()][0], patch))

const { campaign: first } = await imported(calendarium)

it.each([fantasy, calendarium, simple])(
  'leaves all that the GM has changed, if the file is as it was',
  async (file) => {
    const own = withCalendar((await imported(file)).campaign, (calendar) => {
      for (const month of calendar.months) month.name += 'tide'
      calendar.months.at(-1).days += 3
      calendar.months.push({ ...calendar.months.at(-1), id: 'extra', name: 'Extra' })
      calendar.weekdays.reverse().pop()
      calendar.moons[0].days = 11
      calendar.moons.push({ id: 'wisp', name: 'Wisp', days: 7, newMoon: 0 })
      calendar.seasons[0].sunrise = 60
      calendar.equinoxes = [{ monthId: 'extra', day: 2 }]
    })
    const into = edited(own, (draft) => {
      const when = { kind: 'once', start: 9 * DAY }
      for (const id of own.events.keys())
        draft.update('events', id, { when, duration: 5, description: 'Mine' })
      draft.updateSettings({ clock: 400 * DAY })
    })
    const { diff, changes, notices } = await imported(file, into)
    expect([diff, changes]).toEqual([[], []])
    expect(notices.join()).not.toMatch(/equinox|both changed/)
  },
)

it('takes the file’s changes beside the GM’s, and shows each', async () => {
  const into = withCalendar(withRegatta(first, { name: 'Boat race' }), (calendar) => {
    calendar.months[0].name = 'Salt'
    calendar.equinoxes = [{ monthId: calendar.months[1].id, day: 3 }]
  })
  const file = changed(calendarium, ({ static: data, events }) => {
    data.months[0].length += 2
    data.months[1].name = 'Spume'
    events[0].description = 'Sails'
    events[0].date.day += 1
  })
  const { calendar, events, changes, clock } = await imported(file, into)
  expect(calendar.months.slice(0, 2)).toMatchObject([
    { name: 'Salt', days: calendarium.static.months[0].length + 2 },
    { name: 'Spume', id: first.settings.calendar.months[1].id },
  ])
  expect(calendar.equinoxes.map((day) => formatYearlyDay(calendar, day))).toEqual(['3 Spume'])
  expect([clock, events[0]]).toEqual(['4 Spume 88, 12:00', 'Boat race | 21 Spume 88, 00:00 | Sails'])
  expect(changes).toContainEqual({ name: 'A month’s name', before: 'Spray', after: 'Spume' })
  expect(changes).toContainEqual({ name: 'Boat race, described', before: 'None', after: 'Sails' })
  expect(changes.filter(({ name }) => name === 'Boat race')).toHaveLength(1)
})

it('keeps the GM’s version of what both have changed, and says so', async () => {
  const into = withCalendar(
    withRegatta(first, { description: 'Rigged' }),
    ({ months }) => (months[0].days = 9),
  )
  const file = changed(calendarium, ({ static: data, events }) => {
    data.months[0].length = 30
    events[0].description = 'Sails'
  })
  const { calendar, events, notices } = await imported(file, into)
  expect([calendar.months[0].days, events[0]]).toEqual([9, 'Regatta | 20 Spray 88, 00:00 | Rigged'])
  expect(notices).toContain('You and the file have both changed “Brine” and “Regatta”. Your changes stay.')
})

it('adds and removes parts as either has, and a part that both add once', async () => {
  const into = withCalendar(first, ({ weekdays, moons }) => {
    weekdays.shift()
    moons.push({ id: 'wisp', name: 'Wisp', days: 7, newMoon: 0 })
  })
  const file = changed(calendarium, ({ static: data }) => {
    data.weekdays.splice(2, 0, { name: 'Surge' })
    data.moons = [{ name: 'Wisp', cycle: 7, offset: 0 }, ...data.moons]
  })
  const { calendar } = await imported(file, into)
  expect(names(calendar.weekdays)).toEqual(names(file.static.weekdays).slice(1))
  expect(names(calendar.moons)).toEqual(names(file.static.moons))
})

it('leaves the GM’s moon in its phase when the file lengthens the year', async () => {
  const into = withCalendar(first, ({ moons }) =>
    moons.push({ id: 'wisp', name: 'Wisp', days: 13, newMoon: 0 }),
  )
  const { campaign } = await imported(
    changed(calendarium, (file) => (file.static.months[0].length += 1)),
    into,
  )
  const age = ({ settings }) => moonsAt(settings.calendar, settings.clock).at(-1).age
  expect(age(campaign)).toBeCloseTo(age(into))
})

it('gives the file’s moon the phase that it has there, when the file lengthens the year', async () => {
  const longer = changed(fantasy, (file) => (file.static_data.year_data.timespans[0].length += 1))
  const age = ({ campaign: { settings } }) => moonsAt(settings.calendar, settings.clock)[0].age
  const [before, fresh] = [await imported(fantasy), await imported(longer)]
  expect(age(fresh)).not.toBeCloseTo(age(before))
  expect(age(await imported(longer, before.campaign))).toBeCloseTo(age(fresh))
})

const moonless = changed(calendarium, (file) => (file.static.moons = []))

it('keeps the moons when the same calendar comes with none, and lets a later file change them', async () => {
  const { calendar, campaign } = await imported(moonless, first)
  expect(calendar.moons).toEqual(first.settings.calendar.moons)
  const slower = changed(calendarium, (file) => (file.static.moons[0].cycle = 20))
  expect((await imported(slower, campaign)).calendar.moons).toMatchObject([{ name: 'Pearl', days: 20 }])
})

it('keeps the moon under a new calendar with none only if a record goes by it', async () => {
  const into = edited(blankCampaign(), (draft) =>
    draft.put('events', { name: 'Howl', when: { kind: 'moon', moonId: 'moon' } }),
  )
  expect((await imported(moonless, into)).events).toContain('Howl | Every full moon')
  expect((await imported(moonless)).calendar.moons).toEqual([])
})

it('drops a moon that the file now hides from players', async () => {
  const hidden = changed(fantasy, (file) => (file.static_data.settings.hide_moons = true))
  expect((await imported(hidden, (await imported(fantasy)).campaign)).calendar.moons).toEqual([])
})

it('leaves its events on their dates when the clock takes the file’s', async () => {
  const start = parseTime(first.settings.calendar, '2 Brine 89')
  const file = changed(calendarium, ({ current }) => (current.day = 9))
  const { clock, events, changes } = await imported(
    file,
    withRegatta(first, { when: { kind: 'once', start } }),
    'distances',
  )
  expect([clock, events[0]]).toEqual(['9 Spray 88, 12:00', 'Regatta | 2 Brine 89, 12:00'])
  expect(names(changes)).not.toContain('Regatta')
})

it('knows an event that has a new key, and leaves one that is deleted for good', async () => {
  const into = edited(first, (draft) => draft.remove('events', [[...first.events.keys()][1]]))
  const file = changed(calendarium, ({ events }) =>
    events.forEach((event, index) => (event.id = `copy-${index}`)),
  )
  expect((await imported(file, into)).events).toEqual(['Regatta | 20 Spray 88, 00:00'])
})

it('replaces the calendar with another, though they share a month’s name', async () => {
  const file = changed(simple, ({ calendars }) => (calendars[0].months[0].name = 'Brine'))
  const { clock, calendar } = await imported(
    file,
    withCalendar(first, ({ moons }) => (moons[0].name = 'Mine')),
  )
  expect([clock, names(calendar.moons)]).toEqual(['7 Heath 731 HR, 09:00', names(simple.calendars[0].moons)])
})

it('knows the same calendar as another tool spells it, and keeps each event once and on its day', async () => {
  const file = changed(calendarium, ({ static: data, events, current }) => {
    for (const month of data.months) month.name += ' (The Old Name)'
    for (const event of events) Object.assign(event, { id: `other-${event.id}`, description: 'Retold' })
    events[0].name = 'The Regata'
    current.year += 3
  })
  const { campaign } = await imported(file, first)
  const timings = ({ events }) => [...events.values()].map(({ id, when }) => [id, when])
  expect(timings(campaign)).toEqual(timings(first))
  expect(campaign.settings.calendar.epoch).toBe(first.settings.calendar.epoch)
  expect((await imported(calendarium, campaign)).events[0]).toBe('Regatta | 20 Spray 88, 00:00 | Retold')
})

it('keeps the equinoxes, as it does their events, when the file has none', async () => {
  const when = { year: null, month: 0, day: 2 }
  const file = changed(calendarium, ({ events }) => events.push({ id: 'e', name: 'Equinox', date: when }))
  const { calendar } = await imported(calendarium, (await imported(file)).campaign)
  expect(calendar.equinoxes.map((day) => formatYearlyDay(calendar, day))).toEqual(['2 Brine'])
})

it.each(['once', 'yearly'])(
  'takes a holiday that the GM has typed (%s) for the file’s on that day',
  async (kind) => {
    const { calendar } = first.settings
    const on = { monthId: calendar.months[0].id, day: 2 }
    const when = kind === 'once' ? { kind, start: parseTime(calendar, '2 Brine 89') } : { kind, on }
    const into = edited(first, (draft) => {
      draft.put('events', { id: 'far', name: 'Net Day', when: { kind: 'yearly', on: { ...on, day: 3 } } })
      draft.put('events', { id: 'own', name: 'net day', when, description: 'Mine', duration: 3 * DAY })
    })
    const holiday = {
      id: 'e',
      name: 'Net Day',
      description: 'Theirs',
      date: { year: null, month: 0, day: 2 },
    }
    const { campaign } = await imported(
      changed(calendarium, ({ events }) => events.push(holiday)),
      into,
    )
    expect([...campaign.events.keys()]).toEqual([...into.events.keys()])
    expect(campaign.events.get('far')).toEqual(into.events.get('far'))
    expect(campaign.events.get('own')).toMatchObject({
      description: 'Mine',
      duration: 3 * DAY,
      when: { kind: 'yearly', on },
    })
  },
)

it.each([
  [calendarium, '4 Spray 88, 21:00'],
  [changed(fantasy, (file) => delete file.dynamic_data.hour), '5 Sedge 412, 21:00'],
])('keeps the hour of the clock and of records when a file gives only a day (%#)', async (file, now) => {
  const into = edited(blankCampaign(), (draft) => {
    draft.updateSettings({ clock: 21 * 60 })
    draft.put('events', { id: 'eclipse', name: 'Eclipse', when: { kind: 'once', start: DAY + 11 * 60 } })
  })
  const { clock, events } = await imported(file, into)
  expect([clock, events[0]]).toEqual([now, expect.stringMatching(/^Eclipse .*, 11:00$/)])
})

it('says so if the clock stays while the file’s date has moved on', async () => {
  const later = changed(calendarium, ({ current }) => (current.day = 9))
  const remark = 'Its date is 9 Spray 88, and the clock stays on 4 Spray 88.'
  expect((await imported(later, first)).notices.join()).toContain(remark)
  expect((await imported(later, first, 'distances')).notices.join()).not.toContain('Its date is')
})
