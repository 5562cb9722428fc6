import { deburr } from 'es-toolkit'
import { DAY, PHASES, type Moon } from '@shared/world/calendar'
import { LIMITS } from '@shared/base/limits'
import type { FantasyFile } from './fantasy-calendar-schema'
import { unsupportedRepeat, yearlyDays, type Timing } from './timing'
import type { Years } from './years'

type FileEvent = FantasyFile['events'][number]

const letters = (name: string): string =>
  deburr(name)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')

/** Whether players cannot see an event. It points at its category by id, or in an export by a slug of the name. */
export function isHidden({ settings, event_category_id: key }: FileEvent, file: FantasyFile): boolean {
  if (file.static_data.settings.hide_events || settings?.hide || settings?.hide_full) return true
  return file.categories.some(
    (each) => key && each?.category_settings.hide && (each.id === key || letters(each.name) === letters(key)),
  )
}

/** The values of each test, by its subject and its number in that tool's list: `Day 0` is "the day is exactly". */
type Tests = Map<string, unknown[]>

/** Only conditions that must all hold can be carried. */
function testsOf(conditions: unknown[], tests: Tests = new Map(), depth = 0): Tests {
  for (const condition of conditions) {
    if (!Array.isArray(condition) || depth > LIMITS.nesting) throw unsupportedRepeat()
    const [subject, test, values] = condition as unknown[]
    if (subject === '' && Array.isArray(test)) testsOf(test, tests, depth + 1)
    else if (Array.isArray(values) && !tests.has(`${subject} ${test}`))
      tests.set(`${subject} ${test}`, values)
    else if (subject !== '&&') throw unsupportedRepeat()
  }
  return tests
}

/** The file's moons in its order, each with how many phases it has; null for one that was left out. */
type Moons = ({ moon: Moon; phases: number } | null)[]

export function timingOf(data: FileEvent['data'], years: Years, moons: Moons): Timing {
  const { calendar, dayOf, yearly } = years
  const duration = (data.has_duration ? Math.max(1, data.duration) : 1) * DAY
  const once = ([year = 0, month = 0, day = 0]: number[]): Timing => ({
    when: { kind: 'once', start: dayOf({ year, month, day }) * DAY },
    duration,
  })
  if (data.date.length === 3) return once(data.date)

  const tests = testsOf(data.conditions)
  const numbers = (test: string): number[] => tests.get(test)?.map(Number) ?? []
  const [year = 0, month = 0, day = 0, from = 1, to = Infinity] = [
    'Year 0',
    'Month 0',
    'Day 0',
    'Day 2',
    'Day 3',
  ].map((test) => numbers(test)[0])
  const shape = [...tests.keys()].sort().join()
  if (shape === 'Date 0') return once(numbers('Date 0'))
  if (shape === 'Day 0,Month 0,Year 0') return once([year, month, day])
  if (data.limited_repeat) throw unsupportedRepeat()
  if (shape === 'Day 0,Month 0') return { when: { kind: 'yearly', on: yearly(month, day), at: 0 }, duration }
  if (shape === 'Day 2,Day 3,Month 0' || shape === 'Month 0') {
    const days = yearlyDays(years, month, from, to)
    return { ...days, duration: days.duration + duration - DAY }
  }
  if (shape === 'Day 0') return { when: { kind: 'monthly', day, at: 0 }, duration }

  const [named] = tests.get('Weekday 0') ?? []
  const weekday = calendar.weekdays.find(({ name }) => name === named) ?? calendar.weekdays[Number(named)]
  if (shape === 'Weekday 0' && weekday)
    return { when: { kind: 'weekly', weekdayId: weekday.id, at: 0 }, duration }

  const [index = -1, step = 0] = numbers('Moons 0')
  const found = moons[index]
  const phase = found && PHASES[(step / found.phases) * PHASES.length]
  if (shape !== 'Moons 0' || !phase) throw unsupportedRepeat()
  return { when: { kind: 'moon', moonId: found.moon.id, phase, which: 'every', at: 0 }, duration }
}
