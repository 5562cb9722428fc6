import { expect, it } from 'vitest'
import { worthKeeping } from './thinning'

const HOUR = 3_600_000
const series = (times) => times.map((takenAt, index) => ({ sequence: index + 1, takenAt, label: '' }))
const keptTimes = (backups) =>
  [...worthKeeping(backups)].map(({ takenAt }) => new Date(takenAt).toISOString())

it('thins a year of half-hourly backups to the recent, hourly, daily and monthly ones', () => {
  const kept = keptTimes(
    series(Array.from({ length: 365 * 48 }, (_, index) => Date.UTC(2025, 0, 1) + (index * HOUR) / 2)),
  )
  // The last ten span five hours; then 19 more hours, 29 more days and 11 more months.
  expect(kept).toHaveLength(10 + 19 + 29 + 11)
  for (const time of ['12-31T19:00', '12-31T00:30', '12-02T23:30', '01-31T23:30'])
    expect(kept).toContain(`2025-${time}:00.000Z`)
  for (const time of ['12-31T18:00', '12-01T23:30']) expect(kept).not.toContain(`2025-${time}:00.000Z`)
})

it('keeps a named backup for good', () => {
  const backups = series(Array.from({ length: 50 }, (_, index) => index))
  expect(worthKeeping(backups).has(backups[3])).toBe(false)
  backups[3].label = 'Session zero'
  expect(worthKeeping(backups).has(backups[3])).toBe(true)
})
