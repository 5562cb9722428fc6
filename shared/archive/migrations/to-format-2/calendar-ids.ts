import { isStoredRecord, mapRecords, type Migration, type StoredRecord } from '../stored'

/** What a month, weekday, festival or moon became, for what pointed at it by number. */
interface Ids {
  month(number: unknown): unknown
  weekday(number: unknown): unknown
  moon(id: unknown): unknown
  day(date: unknown): unknown
}

const recordsIn = (list: unknown): StoredRecord[] => (Array.isArray(list) ? list.filter(isStoredRecord) : [])

function idsOf(calendar: StoredRecord): Ids {
  const prefix = calendar.kind === 'earth' ? 'earth-' : ''
  const moons = Array.isArray(calendar.moons) ? recordsIn(calendar.moons) : [{ id: 'moon' }]
  const festivals = recordsIn(calendar.festivals)
  const month: Ids['month'] = (number) => (typeof number === 'number' ? `${prefix}month-${number}` : number)
  return {
    month,
    weekday: (number) => (typeof number === 'number' ? `${prefix}weekday-${number}` : number),
    // No moon, or one that the calendar lacked, meant its first.
    moon: (id) => (moons.find((moon) => moon.id === id) ?? moons[0])?.id ?? 'none',
    day(date) {
      if (!isStoredRecord(date)) return date
      const sameDay = festivals.filter((each) => each.month === date.month && each.afterDay === date.day)
      const festival = sameDay[Number(date.festival) - 1]
      return festival
        ? { festivalId: `festival-${festivals.indexOf(festival) + 1}` }
        : { monthId: month(date.month), day: date.day }
    },
  }
}

function calendarWithIds(calendar: StoredRecord): StoredRecord {
  const ids = idsOf(calendar)
  const each = (part: string, rewrite: (entry: unknown, number: number) => unknown): StoredRecord =>
    Array.isArray(calendar[part])
      ? { [part]: calendar[part].map((entry, index) => rewrite(entry, index + 1)) }
      : {}
  return {
    ...calendar,
    ...each('months', (month, number) =>
      isStoredRecord(month) ? { id: ids.month(number), ...month } : month,
    ),
    ...each('weekdays', (name, number) => ({ id: ids.weekday(number), name })),
    ...each('festivals', (festival, number) => {
      if (!isStoredRecord(festival)) return festival
      const { month, ...rest } = festival
      return { id: `festival-${number}`, monthId: ids.month(month), ...rest }
    }),
    ...each('seasons', (season) =>
      isStoredRecord(season) ? { ...season, start: ids.day(season.start) } : season,
    ),
    ...each('equinoxes', ids.day),
  }
}

/** A condition, or when an event starts. */
function timingWithIds(timing: unknown, ids: Ids): unknown {
  if (!isStoredRecord(timing)) return timing
  const { weekday, ...rest } = timing
  if (timing.kind === 'weekday' || timing.kind === 'weekly')
    return { ...rest, weekdayId: ids.weekday(weekday) }
  if (timing.kind === 'moon') return { ...timing, moonId: ids.moon(timing.moonId) }
  if (timing.kind === 'yearly')
    return 'on' in timing
      ? { ...timing, on: ids.day(timing.on) }
      : { ...timing, from: ids.day(timing.from), to: ids.day(timing.to) }
  if (timing.kind !== 'all' || !Array.isArray(timing.of)) return timing
  return { ...timing, of: timing.of.map((clause) => timingWithIds(clause, ids)) }
}

const TIMINGS = { events: 'when', locations: 'condition', zones: 'condition', crossings: 'condition' }

/** Months, weekdays and festivals get ids, and all that pointed at them by number does so by id. */
export const calendarIds: Migration = (tables) => {
  const calendar = recordsIn(tables.settings)[0]?.calendar
  const ids = idsOf(isStoredRecord(calendar) ? calendar : {})
  let migrated = mapRecords(tables, 'settings', (settings) =>
    isStoredRecord(settings.calendar)
      ? { ...settings, calendar: calendarWithIds(settings.calendar) }
      : settings,
  )
  for (const [table, field] of Object.entries(TIMINGS))
    migrated = mapRecords(migrated, table, (record) =>
      record[field] ? { ...record, [field]: timingWithIds(record[field], ids) } : record,
    )
  return migrated
}
