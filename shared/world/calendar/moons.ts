import type { Id, Minutes } from '@shared/campaign'
import { dayOf, timeAt } from './dates'
import { earthSky } from './earth-sky'
import { PHASES, type Calendar, type Moon, type Phase } from '@shared/campaign/records/calendar'
import { DAY, mod, NOON } from '@shared/base/time'

export interface MoonState {
  id: Id
  name: string
  phase: Phase
  /** How far through its cycle: 0 is new and 0.5 is full. */
  age: number
}

const EARTHS_MOON: Moon = { id: 'moon', name: 'Moon', days: 29.53, newMoon: 0 }

export const moonsOf = (calendar: Calendar): Moon[] =>
  calendar.kind === 'earth' ? [EARTHS_MOON] : calendar.moons

export const findMoon = (calendar: Calendar, moonId: Id): Moon | undefined =>
  moonsOf(calendar).find(({ id }) => id === moonId)

const cyclesAt = (calendar: Calendar, moon: Moon, time: Minutes): number =>
  calendar.kind === 'earth' ? earthSky(calendar).moonAge(time) : (time - moon.newMoon) / (moon.days * DAY)

/** A cycle of under eight days must skip some phases, and these are the last to go. */
const CHIEF_PHASES: Phase[] = ['full', 'new', 'first quarter', 'last quarter']

/** A moon keeps one phase all day: the eighth of its cycle that it is in at noon. */
export function moonOn(calendar: Calendar, moon: Moon, day: number): MoonState {
  const age = mod(cyclesAt(calendar, moon, timeAt(calendar, day, NOON)), 1)
  const chief =
    moon.days < PHASES.length
      ? CHIEF_PHASES.find((each) => reachesPhase(calendar, moon, each, day))
      : undefined
  const phase = chief ?? (PHASES[Math.round(age * PHASES.length) % PHASES.length] as Phase)
  return { id: moon.id, name: moon.name, phase, age }
}

export const moonsAt = (calendar: Calendar, time: Minutes): MoonState[] =>
  moonsOf(calendar).map((moon) => moonOn(calendar, moon, dayOf(calendar, time)))

/** Whether the very middle of a phase falls on this day, which is true of one day in each cycle. */
export function reachesPhase(calendar: Calendar, moon: Moon, phase: Phase, day: number): boolean {
  const [start = 0, end = 0] = [day, day + 1].map(
    (edge) => cyclesAt(calendar, moon, timeAt(calendar, edge)) - PHASES.indexOf(phase) / PHASES.length,
  )
  // Earth's moon is given as a fraction of one cycle, which starts again at each new moon.
  return Math.ceil(end < start ? end + 1 : end) > Math.ceil(start)
}
