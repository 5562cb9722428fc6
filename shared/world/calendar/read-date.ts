import { range } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import {
  countOfYear,
  dayNumbered,
  eraOf,
  festivalsOf,
  mostDays,
  yearOfCount,
  type CalendarDate,
  type DayOfYear,
  type YearLayout,
} from './layout'
import { tidy } from './typed-text'
import { nameOfDay } from './weeks'

const STAMP = /^(-?\d+)-(\d+)-(\d+)(?:\+(\d+))?$/

const CENTURY = 100

/** Marks a plain year. It does not name the era to come, which players may not know of yet. */
export const NO_ERA = '(no era)'

const yearInEra = (layout: YearLayout, era: YearLayout['eras'][number], number: number): number =>
  yearOfCount(layout, countOfYear(layout, era.start) + number - (era.yearZero ? 0 : 1))

/** A year with no era is in the present one, unless that is over a century off and the plain year is nearer. */
function bareYear(layout: YearLayout, number: number, thisYear?: number): number {
  const era = thisYear === undefined ? undefined : eraOf(layout, thisYear)
  if (thisYear === undefined || !era || number < (era.yearZero ? 0 : 1)) return number
  const year = yearInEra(layout, era, number)
  return Math.abs(year - thisYear) <= Math.max(CENTURY, Math.abs(number - thisYear)) ? year : number
}

export function readYear(layout: YearLayout, text: string, thisYear?: number): number | undefined {
  const [, digits, eraName] = /^(-?\d+)(?: (.+))?$/.exec(text) ?? []
  if (!eraName) return digits ? bareYear(layout, Number(digits), thisYear) : undefined
  const era = layout.eras.find(({ name }) => withoutCommas(tidy(name)) === withoutCommas(eraName))
  if (!era) return eraName === NO_ERA ? Number(digits) : undefined
  if (Number(digits) === 0 && !era.yearZero) throw new InputError(`The era ${era.name} has no year 0.`)
  return yearInEra(layout, era, Number(digits))
}

const withoutCommas = (text: string): string => text.replace(/ ?, ?/g, ' ').trim()

/** The days that go by a name, in those months that a text mentions. */
const namedDays = (layout: YearLayout, text: string): (DayOfYear & { name: string })[] =>
  layout.months.flatMap((month, index) =>
    range(text.includes(withoutCommas(tidy(month.name))) ? mostDays(month) : 0).flatMap((before) => {
      const date = { month: index + 1, day: before + 1, festival: 0 }
      const name = nameOfDay(layout, date)
      return name ? { ...date, name } : []
    }),
  )

/** "1021-9-14", "14 Harvest 1021", "Ashday, Second Week, Harvest 1021" or "Midsummer 21 AR". */
export function readDate(layout: YearLayout, text: string, thisYear?: number): CalendarDate | undefined {
  const stamp = STAMP.exec(text)
  if (stamp) {
    const [year = 0, month = 0, day = 0, festival = 0] = stamp.slice(1).map((digits) => Number(digits ?? 0))
    return { year, month, day, festival }
  }
  const day = Number(/^\d+/.exec(text)?.[0])
  const written = `${withoutCommas(text).replace(/^0+(?=\d)/, '')} `
  const names: { name: string; month: number; day: number; festival?: number }[] = [
    ...festivalsOf(layout),
    ...namedDays(layout, written),
    ...layout.months.map(({ name }, index) => ({ name: `${day} ${name}`, month: index + 1, day })),
  ]
  for (const { name, month, day, festival } of names.sort((a, b) => b.name.length - a.name.length)) {
    const start = withoutCommas(tidy(name))
    if (Number.isNaN(day) || !written.startsWith(`${start} `)) continue
    const rest = written.slice(start.length).trim()
    const year = rest ? readYear(layout, rest, thisYear) : thisYear
    if (year === undefined) continue
    // Which day a number means can depend on the year.
    if (festival === undefined) return { year, ...dayNumbered(layout, { year, month, day }) }
    return { year, month, day, festival }
  }
  return undefined
}

/** "9-14", "14 Harvest" or "Midsummer". */
export function readDayOfYear(layout: YearLayout, text: string): DayOfYear | undefined {
  // A yearly day is numbered as in a year that has no leap days.
  const festivals = layout.festivals.map((one) => ({ ...one, numbered: one.numbered && !one.leap }))
  return readDate({ ...layout, festivals }, /^\d+-\d+(?:\+\d+)?$/.test(text) ? `1-${text}` : text, 1)
}
