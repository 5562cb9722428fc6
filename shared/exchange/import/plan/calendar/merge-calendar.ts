import { isEqual, mapValues } from 'es-toolkit'
import type { Named } from '@shared/base/values'
import type { Id, Minutes } from '@shared/campaign'
import { carryDate, resolvedCalendar, timeOf, type CustomCalendar, type Moon } from '@shared/world/calendar'
import { quoted } from '../../../clean-text'
import { matchParts } from './match-parts'

/** As the last import brought it, as the GM has it now, and as the file has it now. */
type Versions<T> = Record<'base' | 'own' | 'file', T>

/** Gives the file's value where the GM has left the old one, and otherwise the GM's. */
class Merger {
  /** What both have changed, and differently. */
  readonly kept = new Set<string>()

  value<T>(subject: string, { base, own, file }: Versions<T>): T {
    if (isEqual(own, base)) return file
    if (!isEqual(file, base) && !isEqual(file, own)) this.kept.add(subject)
    return own
  }

  list<T extends Named>(lists: Versions<T[]>): T[] {
    return orderOf(mapValues(lists, (list) => list.map(({ id }) => id))).flatMap((id) => {
      const parts = mapValues(lists, (list) => list.find((part) => part.id === id))
      const { base, own, file } = parts
      const subject = quoted((own ?? file)?.name || 'daylight')
      if (!own || !file) return this.value(subject, parts) ?? []
      return mapValues(own, (value, field) =>
        this.value(subject, { base: base?.[field], own: value, file: file[field] }),
      ) as T
    })
  }

  /** Seasons and eras have no ids, so they are lent some. */
  byName<T extends { name: string }>(lists: Versions<T[]>): T[] {
    const base = lists.base.map((part, index) => ({ ...part, id: String(index) }))
    const withIds = mapValues(lists, (list) => {
      const matches = matchParts(base, list)
      return list.map((part, index) => {
        const namesakes = list.slice(0, index).filter(({ name }) => name === part.name)
        return { ...part, id: matches[index]?.id ?? `${namesakes.length} ${part.name}` }
      })
    })
    return this.list(withIds)
  }
}

/** The file's order, unless the GM has changed it. What only the other has follows what it follows there. */
function orderOf({ base, own, file }: Versions<Id[]>): Id[] {
  const within = (ids: Id[], others: Id[]): Id[] => ids.filter((id) => others.includes(id))
  const isOwnOrder = isEqual(base, file) || !isEqual(within(own, base), within(base, own))
  const [order, other] = isOwnOrder ? [[...own], file] : [[...file], own]
  for (const [index, id] of other.entries())
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1] ?? '') + 1, 0, id)
  return order
}

/** A calendar with other months or festivals, and all that points at those moved to suit. */
const refitted = (calendar: CustomCalendar, parts: Partial<CustomCalendar>): CustomCalendar => {
  const latest = { ...calendar, ...parts }
  const festivals = parts.festivals ? latest : calendar
  return resolvedCalendar(
    { latest, festivals, seasons: calendar, equinoxes: calendar, moons: {} },
    (same) => same,
  )
}

/**
 * The campaign's calendar with the changes made in its file since the last import. All three start at minute 0.
 * Each moon has the phase on `today`, a time in the campaign's, that it has in the version that it is taken from.
 */
export function mergeCalendar(
  versions: Versions<CustomCalendar>,
  today: Minutes,
): { calendar: CustomCalendar; kept: string[] } {
  const merger = new Merger()
  const { base, own, file } = versions
  const each = <K extends keyof CustomCalendar>(key: K, of = versions): Versions<CustomCalendar[K]> =>
    mapValues(of, (calendar) => calendar[key])
  const fitted = (parts: Partial<CustomCalendar>): Versions<CustomCalendar> =>
    mapValues(versions, (calendar) => refitted(calendar, parts))

  const months = merger.list(each('months'))
  const festivals = merger.list(each('festivals', fitted({ months })))
  const dated = fitted({ months, festivals })
  const calendar: CustomCalendar = {
    ...dated.own,
    weekdays: merger.list(each('weekdays')),
    firstWeekday: merger.value('the first weekday', each('firstWeekday')),
    weeksRestart: merger.value('the weeks', each('weeksRestart')),
    yearZero: merger.value('the year 0', each('yearZero')),
    eras: merger.byName(each('eras')),
    seasons: merger.byName(each('seasons', dated)),
    // They come from the file's events, and those stay when the file has lost them.
    equinoxes:
      file.equinoxes.length > 0
        ? merger.value('the equinoxes', each('equinoxes', dated))
        : dated.own.equinoxes,
  }

  const todayIn = (other: CustomCalendar): Minutes => timeOf(other, carryDate(own, other, today))
  const moons = merger.list(each('moons')).map((moon): Moon => {
    const isIn = ({ moons }: CustomCalendar): boolean =>
      moons.some(({ id, newMoon }) => id === moon.id && newMoon === moon.newMoon)
    const isOwn = isIn(own) && !(isIn(base) && isIn(file))
    return { ...moon, newMoon: moon.newMoon + todayIn(calendar) - todayIn(isOwn ? own : file) }
  })
  return { calendar: { ...calendar, moons }, kept: [...merger.kept] }
}
