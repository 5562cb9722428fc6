import { isEqual, range, upperFirst } from 'es-toolkit'
import type { Content, Paragraph } from './layout/content'
import {
  addDays,
  DAY,
  dayOf,
  describeDuration,
  formatDate,
  formatTime,
  HOUR,
  timeAt,
  timeOfDayAt,
} from '@shared/world/calendar'
import type { Campaign, Id, Minutes, Settings } from '@shared/campaign'
import { signed } from '@shared/base/text'
import {
  forecast,
  thicknessOf,
  thinnestFirst,
  veilColour,
  veilTextColour,
  type Reading,
} from '@shared/world/veil'
import { INK } from '../format'
import type { Book } from './book'
import { lawsOf } from './chapters/realms'
import { headingOf, sectionOf } from './text'

const DAYS = 7
const HOURS = range(DAY / HOUR)
const DATE_WIDTH = 110
const CELL_RULE = 0.6

export const endOfOutlook = ({ calendar, clock }: Settings): Minutes => addDays(calendar, clock, DAYS)

function readingOf(book: Book, reading: Reading): Content[] {
  const steps = book.listing(
    reading.steps.map(({ label, value, counted, why }, index) => {
      const figure = index === 0 ? String(value) : signed(Number(value))
      const style = counted ? {} : { color: INK.muted, italics: true }
      return [
        { text: counted ? label : `${label}: ${why ?? 'not counted'}`, ...style },
        { text: counted ? figure : `(${figure})`, ...style },
      ]
    }),
    30,
  )
  const total = { bold: true, color: INK.rubric, fontSize: 12 }
  const sum: [Content, Content] = [
    { text: 'Veil', ...total },
    { text: `${thicknessOf(reading.value)}, DC ${reading.value}`, ...total },
  ]
  return [headingOf(book.column, 'The Veil now'), ...steps, ...book.listing([sum], 120)]
}

function outlookOf(book: Book, campaign: Campaign, locationId: Id, reading: Reading): Content[] {
  const { calendar, clock } = campaign.settings
  const week = { start: clock, end: endOfOutlook(campaign.settings), locationIds: [locationId] }
  const thinnest = thinnestFirst(forecast(campaign, { ...week, by: 'day' })).map(({ stretch }) => ({
    name: `Thinnest in the next ${DAYS} days`,
    text: `DC ${stretch.dc} from ${formatTime(calendar, stretch.start)}, for ${describeDuration(stretch.end - stretch.start)}.`,
  }))
  const ground = [
    reading.holy
      ? { name: 'Holy ground', text: 'Spirits can neither watch nor act here.' }
      : { name: 'View from the spirit side', text: `${upperFirst(reading.clarity)}.` },
    ...(reading.sacred ? [{ name: 'Place of power', text: '' }] : []),
  ]
  return sectionOf(book.column, {
    title: 'Outlook',
    entries: [...thinnest, ...ground, ...lawsOf(campaign, reading.realm)],
  })
}

/** Each hour's lowest DC on a day. An hour that summer time skips has Infinity. */
function lowsOn(campaign: Campaign, locationId: Id, day: number): number[] {
  const { calendar } = campaign.settings
  const span = { start: timeAt(calendar, day), end: timeAt(calendar, day + 1) }
  const { columns, outlooks } = forecast(campaign, { ...span, by: 'hour', locationIds: [locationId] })
  const lows = [...(outlooks.get(locationId)?.lows ?? [])]
  const hours = columns.map(({ start }) => Math.floor(timeOfDayAt(calendar, start) / HOUR))
  return HOURS.map((hour) => Math.min(...lows.filter((_, column) => hours[column] === hour)))
}

const cellOf = (dc: number): Paragraph =>
  Number.isFinite(dc) ? { text: String(dc), fill: veilColour(dc), color: veilTextColour(dc) } : { text: '' }

const rowOf = (label: string, cells: Paragraph[]): Content => ({
  columns: [{ text: label, width: DATE_WIDTH, alignment: 'left' as const }, ...cells].map((cell) => ({
    ...cell,
    padding: [0, 2, 0, 2],
  })),
  columnGap: CELL_RULE,
  marginTop: CELL_RULE,
})

/** A row for each day, or for each run of days that are alike. */
function gridOf(campaign: Campaign, locationId: Id): Content {
  const { calendar, clock } = campaign.settings
  const today = dayOf(calendar, clock)
  const runs = range(DAYS)
    .map((offset) => ({ offset, lows: lowsOn(campaign, locationId, today + offset) }))
    .filter(({ lows }, index, days) => !isEqual(lows, days[index - 1]?.lows))
  const rows = runs.map(({ offset, lows }, index) => {
    const length = (runs[index + 1]?.offset ?? DAYS) - offset
    const date = formatDate(calendar, timeAt(calendar, today + offset))
    const label = length > 1 ? `${length} days from ${date}` : date
    return rowOf(label, lows.map(cellOf))
  })
  const heads = HOURS.map((hour) => ({ text: String(hour).padStart(2, '0'), color: INK.muted }))
  return { stack: [rowOf('', heads), ...rows], fontSize: 8, alignment: 'center' }
}

/** The Veil at a location with its reasons, and the week ahead. For the GM's eyes only. */
export const veilOutlook = (book: Book, campaign: Campaign, locationId: Id, reading: Reading): Content[] => [
  book.sideBySide(readingOf(book, reading), outlookOf(book, campaign, locationId, reading)),
  {
    stack: [headingOf(book.page, 'The lowest DC, hour by hour'), gridOf(campaign, locationId)],
    unbreakable: true,
    marginBottom: 8,
  },
]
